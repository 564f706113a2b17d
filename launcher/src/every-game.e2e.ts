// What must hold in each game, whatever it is.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Random, range } from '@retro/core';
import {
  accessibilityFaults,
  expect,
  firstFrame,
  liveText,
  openGame,
  plugGamepad,
  ROOT,
  target,
  test,
} from '@retro/testkit';
import { randomInput } from '@retro/testkit/random-input';
import { catalog } from './catalog.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Repeats all drawing on a second canvas that is never clipped. `stalePixels()` counts where the two differ. */
function keepFullRepaint() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  const full = new OffscreenCanvas(1, 1).getContext('2d');
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    const { width, height } = this.canvas;
    if (full.canvas.width !== width || full.canvas.height !== height) Object.assign(full.canvas, { width, height });
    full.imageSmoothingEnabled = this.imageSmoothingEnabled;
    full.setTransform(this.getTransform());
    full.drawImage(...args);
    drawImage.apply(this, args);
  };
  window.stalePixels = () => {
    const [shown, wanted] = [document.querySelector('.stage canvas').getContext('2d'), full].map(
      (context) => new Uint32Array(context.getImageData(0, 0, full.canvas.width, full.canvas.height).data.buffer),
    );
    return shown.filter((pixel, index) => pixel !== wanted[index]).length;
  };
}

for (const { manifest } of catalog) {
  const { id, tiles = [] } = manifest;

  test(`${id} survives a damaged save and a bad link, has sound dialogs, and meets an error with a reload`, async ({
    page,
    pageErrors,
  }) => {
    const key = `retro-arcade/${id}/keys`;
    await page.addInitScript((key) => localStorage.getItem(key) ?? localStorage.setItem(key, '{"vers'), key);
    await openGame(page, `./${id}/#replay=<img src=x>`);
    await expect(page.locator('.notices')).toContainText(
      /A save \(keys\) is damaged.*the link is damaged or cut short/,
    );
    for (const path of [[], ['Help'], ['Close', 'Settings'], ['Keys and gamepad']]) {
      if (path.length === 0) await page.keyboard.press('Escape');
      for (const name of path) await button(page.getByRole('dialog').last(), name).click();
      if (id === 'get24' || path[0] === 'Help') expect(await accessibilityFaults(page)).toEqual([]);
    }
    await button(page, 'Restore the defaults').click();
    await page.evaluate(() => void setTimeout(() => JSON.parse('<b>')));
    await expect(page.getByRole('dialog', { name: 'Something went wrong' })).toContainText('<b>');
    expect(pageErrors.splice(0)).toHaveLength(1);
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    await firstFrame(page);
    expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe('{"vers');
  });

  test(`${id} throws nothing and leaves no stale pixel under random input, with storage blocked`, async ({ page }) => {
    const steps = Number(process.env.STEPS ?? 60);
    test.setTimeout(90_000 + steps * (tiles.length + 1) * 500);
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'indexedDB']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Blocked', 'SecurityError');
          },
        });
      }
    });
    await page.addInitScript(keepFullRepaint);
    for (const query of ['', ...tiles.map((tile) => tile.query)]) {
      await openGame(page, `./${id}/?${query}`);
      const random = new Random(`${process.env.SEED}/${id}/${query}`);
      for (const _step of range(query ? steps / 3 : steps)) await randomInput(page, random);
      await expect(page.getByRole('dialog', { name: 'Something went wrong' })).toBeHidden();
      expect(await page.evaluate(() => window.stalePixels())).toBe(0);
    }
  });
}

test('the hub’s keys and gamepad stay out of a game once the offline script has run', async ({ page }) => {
  await openGame(page, './tankduel/?map=1&players=2');
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1);
  const pad = await plugGamepad(page);
  await page.keyboard.press('ArrowUp');
  await pad.press('a');
  await expect(page.locator('.bar :focus')).toHaveCount(0);
});

test('with storage full, a game plays and says once that it cannot save', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await openGame(page, './get24/?hand=1,1,1,1');
  await expect(page.locator('.notices p')).toHaveText([/not letting the game save/]);
  await page.keyboard.type('h0\n');
  await expect(liveText(page)).toContainText('Great! You win the game!');
  expect(await page.locator('.notices p').count()).toBeLessThanOrEqual(1);
});

test('a game played in the browser has the same result in "retro replay"', async ({ page }) => {
  await openGame(page, './get24/');
  await target(page, 'streak').click();
  for (const _claim of range(12)) if (await target(page, 'claim').isVisible()) await page.keyboard.type('0\n');
  if (await target(page, 'give-up').isVisible()) await target(page, 'give-up').click();
  await target(page, 'share').click();
  const entry = page.getByRole('button', { name: 'Streak over' });
  const shown = (await entry.textContent()).replace(/ \(.*/, '');
  await entry.click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  const printed = execFileSync(
    process.execPath,
    [join(ROOT, 'tools/cli/dist/retro.js'), 'replay', await download.path()],
    { encoding: 'utf8' },
  );
  expect(printed).toBe(`${shown}\n`);
});
