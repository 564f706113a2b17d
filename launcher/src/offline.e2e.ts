import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveFolder } from '@retro/build/server';
import { expect, liveText, openGame, ROOT, test } from '@retro/testkit';
import { catalog } from './catalog.ts';

const SITE = join(ROOT, 'launcher/dist');

test.use({ serviceWorkers: 'allow' });

test('after one visit to one game, the hub, every game and shared links work with the server gone', async ({
  page,
}) => {
  const server = await serveFolder(SITE, { base: '/arcade/' });
  await openGame(page, `${server.address}get24/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  server.close();
  await page.goto(server.address);
  await expect(page.locator('#offline')).toHaveText('Every game now works offline.');
  for (const { manifest } of catalog)
    await openGame(page, `${server.address}${manifest.id}/?${manifest.tiles?.[0]?.query ?? 'from=a-friend'}`);
  await openGame(page, `${server.address}get24/?hand=3,3,8,8&time=60`);
  await expect(liveText(page)).toContainText('3 3 8 8');
});

test("an update waits for the player's word and for other tabs, and keeps the game in progress", async ({
  page,
  context,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync(SITE, folder, { recursive: true });
  const server = await serveFolder(folder);
  await page.goto(server.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const game = await context.newPage();
  await openGame(game, `${server.address}get24/?hand=3,3,8,8&time=600`);

  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  edit('index.html', '<title>Retro Arcade', '<title>Newer Arcade');
  edit('sw.js', /(url:"index\.html",revision:")/, '$1newer');
  await page.reload();
  await expect(page.locator('#update')).toBeVisible();
  await expect(game.locator('#update')).toBeVisible();
  await page.locator('#update').click();
  await expect(page.locator('#update')).toContainText('Close other arcade tabs');
  await expect(page).toHaveTitle('Retro Arcade');

  await game.close();
  await page.waitForFunction(async () => (await navigator.locks.query()).held.length === 1);
  await page.locator('#update').click();
  await expect(page).toHaveTitle('Newer Arcade');
  await page.locator('#continue a').click();
  await expect(liveText(page)).toContainText('3 3 8 8');
  server.close();
});
