import type { Plugin, Rolldown } from 'vite';

/** `<meta name="retro-preload" content="open=src/games/NAME/screen.ts">`: the link `?open=NAME` needs that module. */
const DECLARATION = /<meta name="retro-preload" content="(\w+)=([^"]*)NAME([^"]*)">/;

/** A chunk's file, its styles and all that it imports, but for the entry, which the page loads anyway. */
function filesOf(chunk: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle, found = new Set<string>()): Set<string> {
  if (chunk.isEntry || found.has(chunk.fileName)) return found;
  for (const file of [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])]) found.add(file);
  for (const file of chunk.imports) filesOf(bundle[file] as Rolldown.OutputChunk, bundle, found);
  return found;
}

/** Fetches the module that a link opens alongside the entry, instead of a round trip after it. */
export const preloadLinkedChunks: Plugin = {
  name: 'preload-linked-chunks',
  apply: 'build',
  transformIndexHtml: (html, { bundle = {} }) =>
    html.replace(DECLARATION, (_, parameter: string, before: string, after: string) => {
      const source = new RegExp(`/${before}([^/]+)${after}$`);
      const files = Object.values(bundle).flatMap((chunk) => {
        const name = chunk.type === 'chunk' && source.exec(chunk.facadeModuleId ?? '')?.[1];
        return name ? [[name, [...filesOf(chunk, bundle)]]] : [];
      });
      return `<script>for(const href of new Map(${JSON.stringify(files)}).get(new URLSearchParams(location.search).get('${parameter}'))??[])document.head.append(Object.assign(document.createElement('link'),{href,crossOrigin:''},href.endsWith('.js')?{rel:'modulepreload'}:{rel:'preload',as:'style'}))</script>`;
    }),
};
