import { fileURLToPath } from 'node:url';
import { defineConfig, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { thirdPartyNotices } from '../tools/build/src/notices.ts';
import { sitePlugin } from './site-plugin.ts';
import type * as Site from './src/pages/site.ts';

const NIGHT = '#0b0b16';

export default defineConfig(async () => {
  const pages = fileURLToPath(new URL('src/pages/site.ts', import.meta.url));
  const { module: site } = await runnerImport<typeof Site>(pages);
  const icons = [192, 512].flatMap((side) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `icons/${side}.png`,
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
  );
  return {
    base: './',
    worker: { format: 'iife' as const },
    build: {
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // Games load the offline script too. As a mere chunk it would import the hub's, and run that in their pages.
      rolldownOptions: { input: { index: 'index.html', offline: 'src/browser/offline.ts' } },
    },
    plugins: [
      sitePlugin(site),
      thirdPartyNotices('file', [
        fileURLToPath(new URL('../packages/retro-display/src/generated/font8x8.ts', import.meta.url)),
      ]),
      VitePWA({
        registerType: 'prompt',
        injectRegister: false,
        includeManifestIcons: false,
        manifest: {
          name: 'Retro Arcade',
          short_name: 'Arcade',
          description: site.description,
          theme_color: NIGHT,
          background_color: NIGHT,
          icons,
        },
        workbox: {
          globPatterns: ['**/*.{html,js,css,png,txt}'],
          // Links differ only in their query, and all are served by their game's one page.
          ignoreURLParametersMatching: [/./],
          navigateFallback: null,
          inlineWorkboxRuntime: true,
          clientsClaim: true,
        },
      }),
    ],
  };
});
