import { readFileSync } from 'node:fs';
import {
  accessibilityFaults,
  expect,
  firstFrame,
  liveText,
  openGame,
  PHONE,
  plugGamepad,
  target,
  test,
} from '@retro/testkit';
import { referenceAnswer } from '../../games/get24/src/rules/dealing.ts';
import { catalog } from './catalog.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function solveShownHand(page) {
  await expect(target(page, 'card:3')).toBeVisible();
  const hand = await page
    .locator('[data-target^="card:"]')
    .evaluateAll((cards) => cards.map((card) => Number(card.ariaLabel.slice(5))));
  await page.keyboard.type(`${referenceAnswer(hand) ?? '0'}\n`);
}

async function restoreFrom(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Restore a backup').click()]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

test('the hub has a card with a picture, players and origin for every game, and a page on each original', async ({
  page,
}) => {
  await page.goto('./');
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const { manifest } of catalog) {
    const card = page.locator(`[data-game="${manifest.id}"]`);
    await expect(card.getByRole('link').first()).toHaveAttribute('href', `./${manifest.id}/`);
    await expect(card).toContainText(manifest.players);
    expect(await card.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
    await card.getByRole('link', { name: manifest.origin.platform }).last().click();
    await expect(page.locator('.credit')).toContainText(manifest.origin.authors);
    if (manifest.id === 'get24') expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByRole('link', { name: 'Back to the arcade' }).click();
  }
});

test('arrow keys and a gamepad choose a game, and 0 at its prompt leads back', async ({ page }) => {
  await page.goto('./');
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('0\n');
  await expect(page).toHaveURL(/\/some\/path\/$/);
  await page.waitForLoadState();
  await expect(page.getByRole('link', { name: /^Get24/ }).first()).toBeFocused();
  const pad = await plugGamepad(page, 1);
  await pad.press('right');
  await pad.set('a', true);
  await expect(page).toHaveURL(new RegExp(`/${catalog[1].manifest.id}/$`));
});

test('the hub shows the daily streak, bests and what can be continued, and a backup carries them', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'The 24 hand' }).click();
  await solveShownHand(page);
  await target(page, 'title').click();
  await target(page, 'streak').click();
  await solveShownHand(page);
  await target(page, 'give-up').click();
  await target(page, 'again').click();
  await page.getByRole('link', { name: 'Arcade' }).click();
  const showsProgress = async (hub) => {
    await expect(hub.locator('#streak')).toHaveText('Streak: 1 day');
    await expect(hub.locator('[data-game="get24"] .bests')).toHaveText('Streak (1–9) 1');
    await expect(hub.locator('#continue a')).toHaveText('Get24');
  };
  await showsProgress(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up saves').click()]);
  const backup = readFileSync(await download.path());

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await openGame(other, './get24/?hand=1,1,1,1');
  await other.goto('./');
  const storage = () => other.evaluate(() => ({ ...localStorage }));
  const before = await storage();
  await restoreFrom(other, Buffer.from(backup.toString().replace('"version\\":1', '"version\\":2')));
  await expect(other.getByRole('dialog')).toContainText('damaged or edited. Nothing was changed.');
  await button(other, 'OK').click();
  await restoreFrom(other, backup);
  await expect(other.getByRole('dialog')).toContainText(
    /It will replace.*unfinished game.*It will add.*best streaks.*replays/,
  );
  expect(await accessibilityFaults(other)).toEqual([]);
  expect(await storage()).toEqual(before);
  const [safetyCopy] = await Promise.all([other.waitForEvent('download'), button(other, 'Restore').click()]);
  expect(JSON.parse(readFileSync(await safetyCopy.path(), 'utf8')).local).toEqual(before);
  await button(other, 'OK').click();
  await showsProgress(other);
  await other.locator('#continue a').click();
  await expect(liveText(other)).toContainText('Here are four numbers');
  await other.keyboard.press('Escape');
  await button(other, 'Share and replays').click();
  await expect(other.getByRole('dialog', { name: 'Share and replays' })).toContainText('Streak over: 1 hand solved.');
  await other.close();
});

test('the licences open in a dialog, which a gamepad can leave', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Licences' }).click();
  await expect(page.getByRole('dialog')).toContainText('valibot');
  expect(await accessibilityFaults(page)).toEqual([]);
  await (await plugGamepad(page)).press('b');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the hub fits the width, and a tap opens a game', async ({ page }) => {
    await page.goto('./');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await page.getByRole('link', { name: /^Get24/ }).tap();
    await firstFrame(page);
    await button(page, 'Menu').tap();
    await page.getByRole('link', { name: 'Back to the arcade' }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('RETRO ARCADE');
  });
});
