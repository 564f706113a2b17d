import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { serveFolder } from '@retro/build/server';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

/** The folder of the package that a file belongs to. */
export function packageOf(file: string): string {
  const folder = dirname(file);
  return existsSync(join(folder, 'package.json')) ? folder : packageOf(folder);
}

interface Fixtures {
  /** The folder that is served. By default the build of the package that holds the test. */
  site: string | undefined;
  /** Uncaught errors. A test that expects one empties the list. */
  pageErrors: string[];
}

/** Serves the build under a sub-path, and fails a test whose page throws or contacts another host. */
export const test = base.extend<Fixtures>({
  site: [undefined, { option: true }],
  baseURL: async ({ site }, use, { file }) => {
    const built = join(packageOf(file), 'dist');
    const folder = site ?? (existsSync(join(built, 'site')) ? join(built, 'site') : built);
    const server = await serveFolder(folder, { base: '/some/path/' });
    await use(server.address);
    server.close();
  },
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      context.on('request', (request) => {
        if (/^https?:\/\/(?!127\.0\.0\.1[:/])/.test(request.url())) errors.push(`Contacted ${request.url()}`);
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** For `test.use`. */
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };
