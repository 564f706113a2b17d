import { readFileSync } from 'node:fs';
import {
  accessibilityFaults,
  expect,
  liveText,
  openGame,
  PHONE,
  PHONE_ON_ITS_SIDE,
  plugGamepad,
  target,
  test,
} from '@retro/testkit';
import { openStill, stored, tap, untilSaid, untilShown } from './game.testing.ts';

test.use({ viewport: { width: 760, height: 620 } });

async function openTitle(page) {
  await openGame(page);
  await page.keyboard.press('Backspace');
  await expect(target(page, 'one')).toBeFocused();
}

test('the first visit opens with the tutorial, whose lessons lead to the title', async ({ page }) => {
  await openStill(page);
  await tap(page, 'Enter');
  await page.keyboard.down('w');
  await untilSaid(page, 'Well done');
  await page.keyboard.up('w');
  await untilSaid(page, 'Lesson 2');
  await tap(page, 'Space');
  await untilSaid(page, 'Your own shell hit you');
  await untilSaid(page, 'Lesson 2');
  await tap(page, 'd', 'Space');
  await untilSaid(page, 'Lesson 3');
  await tap(page, 'ArrowRight', 'Enter');
  await untilShown(page, target(page, 'one'));

  await page.reload();
  await untilShown(page, target(page, 'one'));
  await tap(page, 'a');
  await expect(liveText(page)).toContainText('楊修旻');
  await tap(page, 'Enter', 's');
  await expect(target(page, 'practise')).toBeFocused();
});

test('by keyboard: both fire buttons start, both players paint at once, and the choices are kept', async ({ page }) => {
  await openStill(page);
  await tap(page, 'Backspace');
  await page.keyboard.down('Space');
  await tap(page, 'Enter');
  await page.keyboard.up('Space');
  await expect(target(page, '2-ready')).toHaveAccessibleName('Player 2: ready');

  await tap(page, 'w', 'd', 'ArrowLeft');
  for (const key of ['s', 'ArrowDown']) await page.keyboard.down(key);
  await page.clock.runFor(1200);
  for (const key of ['s', 'ArrowDown']) await page.keyboard.up(key);
  const [first, second] = await stored(page, 'colours');
  expect(first.gun).toBeGreaterThan(0x22 + 9);
  expect([first, second]).toEqual([
    { body: 0x23, gun: first.gun, tracks: 0xdf },
    { body: 0x2b, gun: 0x2f, tracks: (0xf7 + first.gun - 0x22) % 256 },
  ]);

  await tap(page, 'Space', 'Space', 'Enter');
  await expect(target(page, '1-ready')).toHaveAttribute('aria-pressed', 'false');
  await tap(
    page,
    'Space',
    'ArrowUp',
    'ArrowRight',
    'ArrowUp',
    'ArrowLeft',
    'ArrowUp',
    'ArrowRight',
    'ArrowUp',
    'Enter',
  );
  await expect(liveText(page)).toContainText('Ruins. Get ready');
  expect(await stored(page, 'setup')).toMatchObject({ map: 2, difficulty: 'easy', firstTo: 3 });
});

test('by mouse: GAMEDATA.TXT goes in and out, and a bad file changes nothing', async ({ page }) => {
  const importing = async (bytes) => {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Import' }).click();
    await (await chooser).setFiles({ name: 'GAMEDATA.TXT', mimeType: 'text/plain', buffer: Buffer.from(bytes) });
  };
  await openTitle(page);
  await target(page, 'two').click();
  await importing([0x87, 0xff, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 255, 0]);
  await expect(target(page, '2-colour-4')).toHaveAttribute('aria-pressed', 'true');
  await importing(Buffer.from('not the right file'));
  await expect(liveText(page)).toContainText('This file cannot be imported: it does not begin as a GAMEDATA.TXT does');

  await openGame(page);
  await target(page, 'two').click();
  await target(page, '2-gun').click();
  await target(page, '2-colour-200').click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  expect((await download).suggestedFilename()).toBe('GAMEDATA.TXT');
  expect([...readFileSync(await (await download).path())]).toEqual([
    0x87, 0xff, 1, 0, 2, 0, 3, 0, 4, 0, 200, 0, 255, 0,
  ]);

  for (const id of ['1-ready', '2-ready', 'map-8']) await target(page, id).click();
  await expect(liveText(page)).toContainText('Map: Random');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('by gamepad, from the first screen to a duel with the computer and back', async ({ page }) => {
  await openGame(page);
  const pad = await plugGamepad(page);
  await pad.press('right', 'a', 'a');
  await expect(liveText(page)).toContainText('Battle plan');
  await pad.press('left', 'a');
  await expect(liveText(page)).toContainText('Paint shop');
  await pad.press('a', 'up', 'right');
  await expect(liveText(page)).toContainText('Computer: Veteran');
  await pad.press('down', 'a');
  await expect(liveText(page)).toContainText('Get ready');
  await pad.press('start', 'down', 'down', 'a');
  await expect(target(page, 'level')).toHaveAccessibleName(/Veteran/);
});

for (const [name, phone] of Object.entries({ upright: PHONE, 'on its side': PHONE_ON_ITS_SIDE })) {
  test.describe(`on a phone ${name}`, () => {
    test.use({ ...phone, deviceScaleFactor: 1 });

    test('large targets lead to a duel', async ({ page }) => {
      await openGame(page);
      for (const id of ['skip', 'one', 'paint', '1-tracks', '1-next', '1-ready', 'map:next', 'fight']) {
        const { width, height } = await target(page, id).boundingBox();
        expect(Math.min(width, height), id).toBeGreaterThanOrEqual(40);
        await target(page, id).tap();
      }
      await expect(liveText(page)).toContainText('Ruins. Get ready');
      await expect(page.locator('[data-action="fire1"]')).toBeVisible();
      expect((await stored(page, 'colours'))[0].tracks).toBe(0xe0);
    });
  });
}

test('a bad link names its fault over the title', async ({ page }) => {
  await openGame(page, '?map=99');
  await expect(liveText(page)).toContainText('map: must be from 1 to 8, or random');
  await expect(target(page, 'one')).toBeVisible();
});
