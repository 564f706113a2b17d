import {
  accessibilityFaults,
  canvasImage,
  expect,
  firstFrame,
  liveText,
  openGame,
  openStillTitle,
  PHONE,
  plugGamepad,
  singleFileAddress,
  target,
  test,
} from '@retro/testkit';

test.use({ reducedMotion: 'reduce' });

/** All cells are +1, but for a top row that begins +9, X, 0, −9. */
const BOARD = 'sxja'.padEnd(156, 'k');
const linkTo = (opponent, clock) => `./?deal=${BOARD}&opponent=${opponent}&clock=${clock}`;
const cell = (page, row, column) => target(page, `cell-${13 * row + column}`);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the single file plays against the computer, by keyboard from the title on', async ({ page }) => {
  await openGame(page, singleFileAddress());
  await press(page, 'ArrowDown', 'Enter');
  await expect(liveText(page)).toContainText('X swaps');
  await press(page, 'Enter', 'ArrowDown', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'ArrowRight');
  await expect(liveText(page)).toContainText('Mode: Untimed');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter', 'KeyD', 'Space');
  await expect(cell(page, 0, 1)).toHaveAccessibleName('Row 1, column 2: taken by Player 1');
  await expect(liveText(page)).toContainText(/Hard (takes|swaps|flips).* Player 1, choose in the row/);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('two people swap, flip, undo, and go on after a reload', async ({ page }) => {
  await openGame(page, linkTo('human', 0));
  await press(page, 'Space', 'Space');
  await expect(liveText(page)).toContainText('That cell is taken.');
  await press(page, 'ArrowDown', 'Space', 'KeyD', 'Space', 'ArrowUp', 'Space');
  await expect(liveText(page)).toContainText('Player 2 swaps the scores! Score 1 to 10.');
  await cell(page, 5, 5).click();
  await expect(liveText(page)).toContainText('Player 1 can only choose in the lit line.');
  await cell(page, 0, 2).click();
  await expect(cell(page, 0, 3)).toHaveAccessibleName(/: \+9/);
  await page.reload();
  await expect(cell(page, 0, 2)).toBeFocused();
  await press(page, 'KeyU');
  await expect(cell(page, 0, 3)).toHaveAccessibleName(/: -9/);
  await press(page, 'KeyH');
  await expect(liveText(page)).toContainText('Hint: Row 1');
  await press(page, 'Escape');
  await button(page, 'Leave to the title screen').click();
  await target(page, 'continue').click();
  await press(page, 'Escape');
  await button(page, 'Abandon this game').click();
  await target(page, 'back').click();
  await expect(target(page, 'play')).toBeFocused();
});

test('the clock is typed in ticks, stands still in a pause that hides the board, and costs 15', async ({ page }) => {
  await openStillTitle(page);
  await press(page, 'Enter');
  await expect(liveText(page)).toContainText('X swaps');
  await press(page, 'Enter');
  await page.keyboard.type('0');
  await press(page, 'Enter');
  await expect(liveText(page)).toContainText('from 1 to 9999');
  await page.keyboard.type('60');
  await press(page, 'Enter');
  await page.clock.runFor(50);
  await expect(target(page, 'clock')).toHaveAccessibleName('Clock: 0060 = 1.2 s');
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'KeyD', 'KeyP');
  await expect(page.locator('canvas')).toBeHidden();
  await page.clock.runFor(5000);
  await press(page, 'KeyP');
  await expect(page.locator('canvas')).toBeVisible();
  // The deal takes 0.9 s before the clock starts.
  await page.clock.runFor(2000);
  await expect(liveText(page)).not.toContainText('Time is up');
  await page.clock.runFor(250);
  await expect(liveText(page)).toContainText('Time is up! Amiga 1990 gets +15.');
  await expect(cell(page, 0, 1)).toBeFocused();
});

test('a win earns a star, and is shared as a replay and played again', async ({ page }) => {
  // The second row tempts the Amiga into it seven times, and then player 1 finds it empty.
  const board = `${'k'.repeat(13)}${'ls'.repeat(6)}l`.padEnd(156, 'k');
  await openGame(page, `./?deal=${board}&opponent=amiga&clock=0`);
  for (let column = 0; column < 13; column++) {
    await cell(page, column % 2, column).click();
    if (column < 12) await expect(cell(page, 1 - (column % 2), column)).toHaveAccessibleName(/taken by Amiga/);
  }
  await expect(liveText(page)).toContainText('Player 1 wins! Score 61 to 45.');
  await press(page, 'KeyU');
  await cell(page, 0, 12).click();
  await target(page, 'share').click();
  await expect(page.getByRole('textbox').first()).toHaveValue(new RegExp(`deal=${board}&opponent=amiga&clock=0`));
  await page.getByRole('button', { name: 'Player 1 61:45 Amiga 1990' }).first().click();
  const replay = await page.getByLabel('Link to the replay').inputValue();
  await press(page, 'Escape');
  if (await page.getByRole('dialog').count()) await press(page, 'Escape');
  await target(page, 'again').click();
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/: ([-+]\d|0|X)$/);
  await press(page, 'Escape');
  await button(page, 'Abandon this game').click();
  await expect(target(page, 'amiga')).toHaveAccessibleName('Amiga 1990, beaten');
  await page.goto('about:blank');
  await openGame(page, replay);
  const start = await canvasImage(page);
  await page.getByRole('slider').fill('26');
  await expect(liveText(page)).toContainText('Player 1 wins, 61 to 45');
  await expect.poll(() => canvasImage(page)).not.toBe(start);
});

test('with two joysticks, each moves only its own player', async ({ page }) => {
  await openGame(page);
  const [first, second] = [await plugGamepad(page, 0), await plugGamepad(page, 1)];
  await first.press('a', 'a');
  for (const id of ['human', 'mode', 'device1', 'device2']) await target(page, id).click();
  await first.press('down', 'a');
  await expect(liveText(page)).toContainText('Joysticks: Two');
  await first.press('down', 'a');
  await second.press('a');
  await expect(liveText(page)).toContainText("It is Player 1's turn (Joystick).");
  await first.press('right', 'a', 'down');
  await expect(liveText(page)).toContainText("It is Player 2's turn (Joystick).");
  await second.press('down', 'a');
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/taken by Player 2/);
});

test('a bad link names its fault over the title screen', async ({ page }) => {
  await openGame(page, './?deal=abc');
  await expect(liveText(page)).toContainText('deal: must have 156 letters');
  await expect(target(page, 'play')).toBeVisible();
});

test.describe('on a German phone', () => {
  test.use({ ...PHONE, locale: 'de-DE' });

  test('fingers play on the large tiles, and the language can be changed for good', async ({ page }) => {
    await openGame(page, linkTo('amiga', 0));
    const { width, height } = await target(page, 'rack-1').boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    await target(page, 'rack-0').tap();
    await expect(liveText(page)).toContainText('Amiga 1990 nimmt +1. Es steht 9 zu 1.');
    await target(page, 'undo').tap();
    await expect(liveText(page)).toContainText('Zug zurückgenommen. Es steht 0 zu 0.');
    await button(page, 'Menu').tap();
    await expect(button(page, 'Weiterspielen')).toBeVisible();
    await button(page, 'Teilen und Wiederholungen').tap();
    await expect(page.getByLabel('Link zu diesem Brett')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'English').tap();
    await page.reload();
    await firstFrame(page);
    await expect(liveText(page)).toContainText('Player 1, choose in the row.');
  });
});
