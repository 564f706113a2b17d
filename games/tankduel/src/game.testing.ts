import { expect, liveText } from '@retro/testkit';

/** Two tanks that face each other across open ground. */
export const FACE_TO_FACE = '?walls=&starts=300,300,E;500,300,W&difficulty=easy';

/** Opens the game with time that passes only by `page.clock.runFor`, so that a loaded machine plays the same. */
export async function openStill(page, address = './') {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(address);
  await until(page, () => page.locator('.stage[style]').count());
}

/** Lets the game's time pass in small steps until something is so. */
async function until(page, isSo, step = 100) {
  for (let passed = 0; !(await isSo()); passed += step) {
    expect(passed, 'game time spent waiting').toBeLessThan(40_000);
    await page.clock.runFor(step);
  }
}

export function untilSaid(page, text) {
  return until(page, async () => (await liveText(page).locator('p').allTextContents()).at(-1)?.includes(text));
}

export function untilShown(page, locator) {
  return until(page, () => locator.count(), 200);
}

/** Each key in turn, with a few frames after it. */
export async function tap(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.clock.runFor(60);
  }
}

export function stored(page, record) {
  return page.evaluate((name) => JSON.parse(localStorage.getItem(`retro-arcade/tankduel/${name}`))?.data, record);
}

/** Where a place on the field is on a level screen. */
export async function onScreen(page, x, y): Promise<[number, number]> {
  const box = await page.locator('.stage').boundingBox();
  return [box.x + (x * box.width) / 800, box.y + (y * box.height) / 600];
}
