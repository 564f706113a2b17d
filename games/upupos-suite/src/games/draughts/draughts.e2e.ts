import { readFileSync } from 'node:fs';
import {
  accessibilityFaults,
  expect,
  liveText,
  openGame,
  PHONE,
  plugGamepad,
  singleFileAddress,
  target,
  test,
} from '@retro/testkit';

const square = (page, number) => page.locator(`[role=gridcell][aria-label^="${number}, "]`);
const link = (deal) => `./?open=draughts&deal=${deal}`;

async function click(page, ...squares) {
  for (const number of squares) await square(page, number).click({ force: true });
}

test('clicks and drags move, the computer replies, and the game is resumed, undone and saved as PDN', async ({
  page,
}) => {
  await openGame(page, './?open=draughts');
  await click(page, 12);
  await expect(liveText(page)).toContainText('From 12 to 16.');
  await click(page, 19);
  await expect(liveText(page)).toContainText('next square along a diagonal');
  await square(page, 9).dragTo(square(page, 13), { force: true, steps: 3 });
  await expect(liveText(page)).toContainText(/Computer: 2\d-\d\d\. Your move/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await openGame(page, './?open=draughts');
  await expect(square(page, 13)).toHaveAccessibleName(/black man/);
  const saved = page.waitForEvent('download');
  await target(page, 'pdn').click({ force: true });
  expect(readFileSync(await (await saved).path(), 'utf8')).toMatch(
    /\[White "Computer \(Easy\)"\].*\n1\. 9-13 2\d-\d\d \*\n$/s,
  );
  await page.keyboard.press('KeyU');
  await expect(square(page, 13)).toHaveAccessibleName(/^13, empty/);
});

test('the longest capture is shown and enforced, and is typed in the original’s form', async ({ page }) => {
  await openGame(page, link('master_black_house_B:W6,16,24:B1,12'));
  await expect(liveText(page)).toContainText('House rules: take the most pieces, 2.');
  await expect(square(page, 12)).toHaveAccessibleName('12, black man, must capture');
  await click(page, 1);
  await expect(liveText(page)).toContainText('House rules: you must take the most pieces, 2: 12x19x28.');
  await page.keyboard.type('place 3 5,0 3,2 1,0\n');
  await expect(square(page, 28)).toHaveAccessibleName(/black man/);
  await expect(liveText(page)).toContainText('Computer: 6-2, a king!');
});

test('a gamepad plays the hint and wins', async ({ page }) => {
  await openGame(page, link('hard_white_english_W:W23,27,32:B14,16'));
  const pad = await plugGamepad(page);
  for (const [cue, move] of [
    ['Your move', '23-19'],
    ['Computer: 16x23', '27x18x9'],
  ]) {
    await expect(liveText(page)).toContainText(cue);
    await pad.press('y');
    await expect(liveText(page)).toContainText(`Try ${move}.`);
    await pad.press('a');
  }
  await expect(liveText(page)).toContainText('You win! White wins: Black has no pieces left.');
  await expect(async () => {
    await pad.press('a');
    await expect(square(page, 1)).toHaveAccessibleName('1, black man', { timeout: 300 });
  }).toPass();
});

test('the cursor follows a hint through a forking capture', async ({ page }) => {
  await openGame(page, link('easy_black_english_B:W6,14,15:B1'));
  await page.keyboard.press('h');
  await expect(liveText(page)).toContainText('Try 1x10x');
  for (const key of ['Enter', 'Enter']) await page.keyboard.press(key);
  await expect(liveText(page)).toContainText('You: 1x10x');
});

test('from disk, the computer opens, and the keyboard answers', async ({ page }) => {
  await openGame(page, `${singleFileAddress()}?open=draughts&deal=upupos_white_english`);
  await expect(liveText(page)).toContainText('Your move, as White.');
  for (const key of ['Enter', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(square(page, 22)).toHaveAccessibleName(/^22, (empty|black)/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a forking capture is chosen a jump at a time', async ({ page }) => {
    await openGame(page, link('friend_black_english_B:W6,14,15:B1'));
    for (const number of [1, 10]) await square(page, number).tap({ force: true });
    await expect(liveText(page)).toContainText('Go on: choose the next jump.');
    await square(page, 19).tap({ force: true });
    await expect(liveText(page)).toContainText('Black: 1x10x19. White to move.');
    await expect.poll(async () => (await square(page, 19).boundingBox())?.width).toBeGreaterThan(40);
  });
});
