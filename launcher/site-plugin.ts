import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';
import { furnishGamePage } from '../tools/build/src/game-page.ts';
import type * as Site from './src/pages/site.ts';

const GAMES = fileURLToPath(new URL('../games', import.meta.url));

/** Fills the hub from the games' manifests, and puts each game's own build and its page of credit beside it. */
export function sitePlugin(site: typeof Site): Plugin {
  return {
    name: 'site',
    enforce: 'post',
    transformIndexHtml: (page, { path }) => (path === '/index.html' ? site.fillHub(page) : page),

    generateBundle(_options, bundle) {
      const emit = (fileName: string, source: string | Uint8Array): unknown =>
        this.emitFile({ type: 'asset', fileName, source });
      const hub = bundle['index.html'];
      for (const [name, page] of site.aboutPages(hub?.type === 'asset' ? String(hub.source) : '')) emit(name, page);
      const offline = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === 'offline');
      for (const id of site.gameIds) {
        const folder = join(GAMES, id, 'dist/site');
        for (const file of readdirSync(folder, { recursive: true, withFileTypes: true })) {
          if (!file.isFile()) continue;
          const path = join(file.parentPath, file.name);
          const content =
            file.name === 'index.html'
              ? site.joinSite(readFileSync(path, 'utf8'), offline?.fileName)
              : readFileSync(path);
          emit(`${id}/${normalizePath(relative(folder, path))}`, content);
        }
      }
    },

    configureServer(server) {
      const sourcePage = (path: string): string | undefined => {
        const id = site.gameIds.find((candidate) => path === `/${candidate}/`);
        const folder = id === undefined ? server.config.root : join(GAMES, id);
        const page = readFileSync(join(folder, 'index.html'), 'utf8').replaceAll(
          '"./src/',
          `"/@fs/${normalizePath(folder).replace(/^\//, '')}/src/`,
        );
        return id === undefined
          ? site.aboutPages(page).get(`${path.slice(1)}index.html`)
          : site.joinSite(furnishGamePage(page));
      };
      server.middlewares.use(async (request, response, next) => {
        const path = request.url?.split('?')[0] ?? '';
        const page = path.endsWith('/') ? sourcePage(path) : undefined;
        if (page === undefined) return next();
        response.setHeader('content-type', 'text/html').end(await server.transformIndexHtml(`${path}index.html`, page));
      });
    },
  };
}
