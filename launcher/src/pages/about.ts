import type { Manifest } from '@retro/cabinet/contract';
import { html, type Markup } from './html.ts';
import { pageHead, pixelTitle, poster } from './pieces.ts';

const ROOT = '../../';

/** The page on a game's original, at `about/<id>/`. `assets` holds the tags for the hub's styles and script. */
export function aboutPage(manifest: Manifest, assets: Markup): Markup {
  const { id, title, blurb, mode, origin } = manifest;
  return html`<!doctype html>
    <html lang="en">
    <head><meta charset="utf-8"><title>The original ${title} · Retro Arcade</title>${pageHead(ROOT, blurb)}${assets}</head>
    <body>
    <main class="about">
      <div class="row"><a class="button primary" href="${ROOT}${id}/">Play ${title}</a><a class="button" id="back" href="${ROOT}">Back to the arcade</a></div>
      <h1>${pixelTitle(title)}</h1>
      <p class="credit">After a program by ${origin.authors} (${origin.platform}).</p>
      ${origin.story.map((paragraph) => html`<p>${paragraph}</p>`)}
      ${origin.url && html`<p>The original: <a href="${origin.url}" rel="noreferrer">${origin.url.replace('https://', '')}</a></p>`}
      <figure>${poster(manifest, ROOT)}<figcaption>The remake, in ${mode.name} mode: ${mode.width}×${mode.height}, ${mode.colours} colours, ${mode.rate} Hz.</figcaption></figure>
    </main>
    </body>
    </html>`;
}
