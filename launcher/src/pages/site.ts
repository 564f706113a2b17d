// The site's pages, as text. The build and the development server both call these.
import { catalog } from '../catalog.ts';
import { aboutPage } from './about.ts';
import { html, Markup } from './html.ts';
import { hubBody, TAGLINE } from './hub.ts';
import { appLinks, pageHead } from './pieces.ts';

const manifests = catalog.map(({ manifest }) => manifest);

export const description: string = TAGLINE;

export const gameIds: readonly string[] = manifests.map(({ id }) => id);

export function fillHub(page: string): string {
  return page
    .replace('</head>', () => `${pageHead('./', TAGLINE).text}</head>`)
    .replace('</body>', () => `${hubBody(manifests).text}</body>`);
}

/** Takes the hub's page as Vite has made it, for its styles and script. */
export function aboutPages(hub: string): Map<string, string> {
  const tags = hub.match(/<script[^>]*><\/script>|<link rel="(stylesheet|modulepreload)"[^>]*>/g) ?? [];
  const assets = new Markup(tags.join('').replaceAll('="./', '="../../'));
  return new Map(manifests.map((manifest) => [`about/${manifest.id}/index.html`, aboutPage(manifest, assets).text]));
}

/** Turns a standalone game's page into one of the site's: with a way back to the hub, and the offline copy. */
export function joinSite(gamePage: string, offlineScript?: string): string {
  // After loading, so that the offline copy takes nothing from the first frame.
  const offline =
    offlineScript &&
    html`<script>addEventListener('load',()=>setTimeout(()=>import('../${offlineScript}'),1000))</script>`;
  const tags = html`<meta name="retro-hub" content="../">${appLinks('../')}${offline}`;
  return gamePage.replace('<link rel="icon" href="data:,">', () => tags.text);
}
