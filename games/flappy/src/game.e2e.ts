import { Match } from '@retro/core';
import {
  accessibilityFaults,
  canvasImage,
  expect,
  liveText,
  openGame,
  PHONE,
  PHONE_ON_ITS_SIDE,
  plugGamepad,
  singleFileAddress,
  target,
  test,
} from '@retro/testkit';
import { createPilot } from './ai/pilot.ts';
import { fliesAgain, playInputs, takeOverFrames } from './flight.testing.ts';
import { dailyDeal, rules } from './rules/rules.ts';

const STILL = { viewport: { width: 640, height: 520 }, contextOptions: { reducedMotion: 'reduce' } };

/** A first flap, the pilot for a while, and then a fall. */
function flown(deal, ticks: number) {
  const match = new Match(rules, deal);
  const pilot = createPilot();
  match.play(1);
  while (!match.result) match.play(match.state.tick < ticks ? pilot(match.state) : 0);
  return match;
}

const stored = (page, name: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data, `retro-arcade/flappy/${name}`);

test('the single file plays by keyboard: title, run, result, again, and the best is kept', async ({ page }) => {
  await openGame(page, singleFileAddress());
  const demo = await canvasImage(page);
  await expect.poll(() => canvasImage(page)).not.toBe(demo);
  await page.keyboard.press('Enter');
  await expect(liveText(page)).toContainText('Classic. Flap to start');
  await page.keyboard.press('q');
  await expect(target(page, 'again')).toBeVisible();
  await expect(liveText(page)).toContainText('Game over. Classic score: 69');
  await fliesAgain(page, () => page.keyboard.press('z'));
  await expect(target(page, 'again')).toBeVisible();
  await page.keyboard.press('Backspace');
  await page.reload();
  await expect(target(page, 'classic')).toHaveAccessibleName('Classic, best 69');
});

test('by mouse: a run of pipes, its link, its replay', async ({ page }) => {
  await openGame(page);
  await target(page, 'pipes').click();
  await page.mouse.click(640, 400);
  await target(page, 'share').click();
  await expect(page.getByLabel('Link to this deal')).toHaveValue(/\?mode=pipes&seed=\d+$/);
  await page.getByRole('button', { name: 'Pipes, score 0' }).click();
  await page.getByRole('button', { name: 'Watch' }).click();
  await expect(page.locator('.notices')).toContainText('End of the replay. Game over. Pipes score: 0');
});

test('by gamepad: a run, a new course, and back', async ({ page }) => {
  await openGame(page);
  const pad = await plugGamepad(page, 1);
  await pad.press('down', 'a', 'x');
  await expect(target(page, 'new')).toBeVisible();
  await pad.press('down', 'a');
  await expect(liveText(page)).toContainText('Pipes. Flap to start');
  await pad.press('a');
  await expect(target(page, 'new')).toBeVisible();
  await pad.press('b');
  await expect(target(page, 'race')).toBeVisible();
});

for (const [name, phone] of Object.entries({ upright: PHONE, 'on its side': PHONE_ON_ITS_SIDE })) {
  test.describe(`on a phone ${name}`, () => {
    test.use(phone);
    test('taps start a run, flap and fly again, on large targets', async ({ page }) => {
      await openGame(page);
      expect((await target(page, 'help').boundingBox()).height).toBeGreaterThanOrEqual(40);
      await target(page, 'daily').tap();
      await page.touchscreen.tap(150, 90);
      await expect(target(page, 'again')).toBeVisible();
      await fliesAgain(page, () => page.touchscreen.tap(150, 90));
      await target(page, 'title').tap();
      await expect(target(page, 'daily')).toHaveAccessibleName('Daily, best 69');
    });
  });
}

test('a bad link is named over the title screen', async ({ page }) => {
  await openGame(page, './?mode=tubes');
  await expect(page.locator('.notices')).toContainText('must be classic or pipes');
  await expect(target(page, 'classic')).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test.describe('frame by frame', () => {
  test.use(STILL);

  test('the daily course ends as it does headless, and its medal counts for the streak', async ({ page }) => {
    const match = flown(dailyDeal('2027-01-02'), 700);
    await openGame(page, './?daily=2027-01-02');
    await takeOverFrames(page);
    await playInputs(page, match.recording.inputs, () => page.keyboard.press('Space'));
    await expect(liveText(page)).toContainText(`${match.result}. Bronze medal`);
    expect(await stored(page, 'progress')).toMatchObject({
      dailies: { flappy: ['2027-01-02'] },
      bests: { Classic: String(match.state.score) },
    });
  });

  test('a flap shows on the next frame, and shortcuts and the pause key are no flaps', async ({ page }) => {
    await openGame(page, './?seed=1');
    const frames = await takeOverFrames(page);
    const waiting = await canvasImage(page);
    for (const key of ['Control+b', 'F2', 'p', 'p']) await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toBeHidden();
    await frames(5);
    expect(await canvasImage(page)).toBe(waiting);
    await page.keyboard.press('ArrowDown');
    await frames(1);
    expect(await canvasImage(page)).not.toBe(waiting);
  });

  test('after a pause the run waits through a count; after a crash a flurry of late flaps starts nothing', async ({
    page,
  }) => {
    await openGame(page, './?seed=1');
    const frames = await takeOverFrames(page);
    await page.keyboard.press('Space');
    await frames(60);
    await page.keyboard.press('Escape');
    await frames(2);
    await page.getByRole('button', { name: 'Resume' }).click();
    await frames(100);
    await expect(liveText(page)).not.toContainText('Game over');
    await frames(20);
    await page.keyboard.press('Space');
    for (let flap = 0; flap < 5; flap++) {
      await frames(12);
      await page.keyboard.press('Space');
    }
    await frames(1);
    await expect(target(page, 'again')).toBeVisible();
    await expect(liveText(page)).toContainText('score: 69');
  });

  test('the ghost of the best run flies on its course, and can be hidden', async ({ page }) => {
    await openGame(page, './?seed=1');
    const frames = await takeOverFrames(page);
    await playInputs(page, flown({ mode: 'classic', seed: 1 }, 100).recording.inputs, () =>
      page.keyboard.press('Space'),
    );
    const raceFor50Ticks = async () => {
      await frames(40);
      await page.keyboard.press('Space');
      await frames(50);
      const image = await canvasImage(page);
      await frames(20);
      return image;
    };
    const withGhost = await raceFor50Ticks();
    expect(await raceFor50Ticks()).toBe(withGhost);
    await frames(40);
    await page.keyboard.press('Space');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Hide the ghost' }).click();
    await frames(180);
    expect(await raceFor50Ticks()).not.toBe(withGhost);
  });
});
