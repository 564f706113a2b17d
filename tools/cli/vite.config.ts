import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { thirdPartyNotices } from '../build/src/notices.ts';
import manifest from './package.json' with { type: 'json' };

export default defineConfig({
  plugins: [thirdPartyNotices('file')],
  resolve: { alias: { 'string-width': fileURLToPath(new URL('src/support/plain-width.ts', import.meta.url)) } },
  ssr: { noExternal: true, external: Object.keys(manifest.devDependencies) },
  build: {
    ssr: 'src/retro.ts',
    target: 'node20',
    emitAssets: true,
    // Flat, so that every chunk finds the package's root at the same place.
    rolldownOptions: {
      output: { chunkFileNames: '[name]-[hash].js', banner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : '') },
    },
  },
});
