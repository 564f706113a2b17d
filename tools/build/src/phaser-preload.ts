import type { Plugin } from 'vite';

function scriptFor(href: string): string {
  return `{let arrived=0;document.addEventListener('load',function count(){
if(++arrived<document.querySelectorAll('link[rel$=preload],link[rel=stylesheet]').length)return;
document.removeEventListener('load',count,true);
document.head.append(Object.assign(document.createElement('link'),{rel:'modulepreload',href:'${href}'}))},true)}`;
}

/**
 * Asks for Phaser once the page's small files have arrived, when only the end of the game's own script is on its way.
 * The game then paints its first picture while Phaser comes, and the line is never idle.
 */
export const preloadPhaser: Plugin = {
  name: 'preload-phaser',
  apply: 'build',
  transformIndexHtml(html, { bundle = {} }) {
    const href = Object.values(bundle).find(({ name }) => name === 'phaser-game')?.fileName;
    return href ? html.replace('</title>', `$&<script>${scriptFor(href)}</script>`) : html;
  },
};
