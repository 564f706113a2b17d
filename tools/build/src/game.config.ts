import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { thirdPartyNotices } from './notices.ts';

const LOADING = 'position:fixed;inset:45% 0;text-align:center;color:#b4b2d9;font:16px monospace';

/** What the page of every game has, so that its index.html need only name the game and its script. */
const pageFurniture: Plugin = {
  name: 'page-furniture',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      injectTo: 'head',
      attrs: { name: 'viewport', content: 'width=device-width, initial-scale=1, viewport-fit=cover' },
    },
    { tag: 'meta', injectTo: 'head', attrs: { name: 'generator', content: 'Retro Arcade' } },
    { tag: 'meta', injectTo: 'head', attrs: { name: 'theme-color', content: '#0b0b16' } },
    { tag: 'link', injectTo: 'head', attrs: { rel: 'icon', href: 'data:,' } },
    { tag: 'style', injectTo: 'head', children: 'html{background:#0b0b16}' },
    {
      tag: 'p',
      injectTo: 'body',
      attrs: { style: LOADING },
      children: 'Loading…<noscript> This game needs JavaScript.</noscript>',
    },
  ],
};

/** Run in a game's folder. `--mode single-file` makes the one page that plays from disk. */
export default defineConfig(({ mode }) => {
  const singleFile = mode === 'single-file';
  return {
    base: './',
    plugins: [pageFurniture, singleFile && viteSingleFile(), thirdPartyNotices(singleFile ? 'page' : 'file')],
    // Module workers do not run from file://.
    worker: { format: 'iife' },
    build: {
      outDir: singleFile ? 'dist/single-file' : 'dist/site',
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
    },
  };
});
