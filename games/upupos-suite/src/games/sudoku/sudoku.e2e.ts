import { expect, openGame, PHONE_ON_ITS_SIDE, plugGamepad, target, test } from '@retro/testkit';
import { boardLabels, cell, dialogButton, press, says, shows, typeLine } from '../shared/boards.testing.ts';

const PUZZLE = '010587064000034002600010375760802000000000000000105027923050001800490000140326090';
const LINK = `./?open=sudoku&deal=${PUZZLE}`;

test('keys enter, mark and erase, clashes show, and hints finish the puzzle', async ({ page }) => {
  await openGame(page, LINK);
  await press(page, '1');
  await shows(page, 1, 'Row 1, column 2: 1, given, clashes');
  await press(page, 'Delete', 'ArrowRight', '5');
  await says(page, 'That digit is given');
  await press(page, 'ArrowRight', 'f', '2', '9', 'f');
  await shows(page, 2, /marked 2 and 9/);
  await shows(page, 0, /empty/);
  await typeLine(page, 'r1c1 9');
  await shows(page, 2, /marked 2$/);
  await press(page, 'h');
  await says(page, 'Mistake: the 9 in r1c1');
  await press(page, 'h', 'h');
  await says(page, 'Hidden single');
  await openGame(
    page,
    './?open=sudoku&deal=002587964597634182684219375761842539258973416439165827923758641876491253145326798',
  );
  await page.keyboard.type('hhhh');
  await says(page, /Solved!.*Played with help/);
});

test('the selection follows the very first press of a gamepad', async ({ page }) => {
  await openGame(page, LINK);
  await (await plugGamepad(page)).press('down');
  await expect(cell(page, 9)).toHaveAttribute('aria-selected', 'true');
});

test('the mouse passes over cells without choosing them, and a right click marks', async ({ page }) => {
  await openGame(page, LINK);
  await cell(page, 40).click();
  await cell(page, 41).hover();
  await target(page, 'digit-7').click({ button: 'right' });
  await shows(page, 40, /marked 7$/);
  await target(page, 'fill').click();
  await shows(page, 0, /marked 2 and 3$/);
  await target(page, 'digit-4').click();
  await shows(page, 40, /: 4$/);
  await target(page, 'erase').click();
  await shows(page, 40, /: empty$/);
});

test('a gamepad goes from the cell to the keypad and back', async ({ page }) => {
  await openGame(page, LINK);
  const pad = await plugGamepad(page);
  await pad.press('a', 'up', 'right', 'a', 'down', 'x', 'a', 'a', 'b');
  await shows(page, 0, /: 3$/);
  await shows(page, 9, /marked 5$/);
  await expect(cell(page, 9)).toBeFocused();
});

test('a puzzle of one’s own is written in or pasted, and must have one solution', async ({ page, context }) => {
  await openGame(page, './?open=sudoku');
  await press(page, 'n');
  await dialogButton(page, 'Expert').click();
  await dialogButton(page, /^Start/).click();
  await says(page, 'Sudoku, Expert');
  await press(page, 'n');
  await dialogButton(page, 'Enter your own puzzle').click();
  await page.keyboard.type(PUZZLE.slice(0, 20));
  await target(page, 'play').click();
  await says(page, 'The puzzle has more than one solution.');
  await page.keyboard.type(PUZZLE.slice(20));
  await target(page, 'play').click();
  await says(page, 'Sudoku, Easy');
  await shows(page, 79, /9, given/);
  const written = await boardLabels(page);

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, '3');
  await shows(page, 0, /: 3$/);
  await page.evaluate((text) => navigator.clipboard.writeText(text), PUZZLE.replace(/.{9}/g, '$&\n'));
  await press(page, 'ControlOrMeta+v');
  await expect.poll(() => boardLabels(page)).toBe(written);
});

test.describe('on a phone on its side', () => {
  test.use(PHONE_ON_ITS_SIDE);

  test('taps enter a digit and a pencil mark', async ({ page }) => {
    await openGame(page, LINK);
    for (const id of ['cell-2', 'digit-2', 'cell-9', 'pencil', 'digit-5']) await target(page, id).tap();
    await shows(page, 2, /: 2$/);
    await shows(page, 9, /marked 5$/);
  });
});
