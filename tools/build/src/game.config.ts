import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { furnishGamePage } from './game-page.ts';
import { preloadLinkedChunks } from './linked-chunks.ts';
import { thirdPartyNotices } from './notices.ts';
import { preloadPhaser } from './phaser-preload.ts';

/** Run in a game's folder. `--mode single-file` makes the one page that plays from disk. */
export default defineConfig(({ mode }) => {
  const singleFile = mode === 'single-file';
  return {
    base: './',
    plugins: [
      { name: 'game-page', transformIndexHtml: furnishGamePage },
      singleFile ? viteSingleFile() : [preloadLinkedChunks, preloadPhaser],
      thirdPartyNotices(singleFile ? 'page' : 'file'),
    ],
    // Module workers do not run from file://.
    worker: { format: 'iife' },
    build: {
      outDir: singleFile ? 'dist/single-file' : 'dist/site',
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // V8 then compiles a script on another thread as it arrives, instead of each function when first called.
      rolldownOptions: { output: { postBanner: '//# allFunctionsCalledOnLoad' } },
    },
  };
});
