import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { serveFolder } from '@retro/build/server';
import { expect, firstFrame, liveText, openGame, ROOT, target, test } from '@retro/testkit';

let folder = '';
const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env: { ...process.env, INIT_CWD: cwd } });

test.beforeEach(() => {
  test.setTimeout(900_000);
  folder = mkdtempSync(join(tmpdir(), 'retro-'));
});

test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

test('a new game shows on the hub, builds standalone and passes the checks with no further edit', async ({ page }) => {
  // The build cache comes along, so that only the new game is built.
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => !['node_modules', 'dist', '.git', 'test-results'].includes(basename(path)),
  });
  const retro = (...args) => run(folder, process.execPath, 'tools/bootstrap.js', ...args);
  await retro('new', 'moon-hopper');
  await retro('test', 'moon-hopper');
  await retro('assets', '--check');
  await run(folder, 'node_modules/.bin/biome', 'check', 'launcher');
  await retro('build');
  const server = await serveFolder(join(folder, 'dist/site'));
  await page.goto(server.address);
  await page.getByRole('link', { name: /^Moon Hopper/ }).click();
  await expect(target(page, 'play')).toBeVisible();
  await page.close();
  server.close();
});

test('the packed tarball serves, builds and solves outside the checkout, and says what needs the sources', async ({
  page,
}) => {
  const { stdout: tarball } = await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  const home = join(folder, 'home');
  mkdirSync(home);
  await run(home, 'npm', 'install', '--prefix', home, '--offline', join(folder, tarball.trim().split('\n').at(-1)));
  const bin = join(home, 'node_modules/.bin/retro');
  const retro = (...args) => run(home, bin, ...args);

  expect((await retro('solve', '24', '3', '3', '8', '8')).stdout).toBe('8/(3-8/3)\n');
  expect((await retro('answers', 'build')).stdout).toHaveLength(7920);
  await expect(retro('assets')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('needs the sources'),
  });
  await retro('build', '--out', 'site');
  expect(existsSync(join(home, 'site/get24/THIRD-PARTY-NOTICES.txt'))).toBe(true);
  await retro('build', 'get24', '--single-file', '--out', 'one');
  expect(readdirSync(join(home, 'one'))).toEqual(['get24.html']);
  await openGame(page, `${pathToFileURL(join(home, 'one/get24.html'))}?hand=1,2,3,4`);
  await expect(liveText(page)).toContainText('Here are four numbers: 1 2 3 4');

  const server = spawn(bin, ['serve', '--port', '0']);
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')));
    await page.goto(`${address}get24?hand=4,3,2,1`);
    await firstFrame(page);
    await expect(liveText(page)).toContainText('4 3 2 1');
  } finally {
    server.kill();
  }
});
