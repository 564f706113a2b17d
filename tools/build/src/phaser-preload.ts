import type { Plugin } from 'vite';

/**
 * Asks for Phaser once the page's small stylesheet has arrived. That gives the game's own code a round trip's lead,
 * so it paints its first picture while Phaser is on its way, and the line is never idle.
 */
export const preloadPhaser: Plugin = {
  name: 'preload-phaser',
  apply: 'build',
  transformIndexHtml(html, { bundle = {} }) {
    const href = Object.values(bundle).find(({ name }) => name === 'phaser-game')?.fileName;
    const preload = `document.head.append(Object.assign(document.createElement('link'),{rel:'modulepreload',href:'${href}'}))`;
    return href ? html.replace('<link rel="stylesheet"', `$& onload="${preload}"`) : html;
  },
};
