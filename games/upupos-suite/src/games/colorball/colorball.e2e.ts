import { expect, openGame, PHONE, plugGamepad, target, test } from '@retro/testkit';
import { cell, FOUR_HEARTS, press, says, shows, typeLine } from '../shared/boards.testing.ts';

test('a ball moves by two clicks, by dragging and by typing', async ({ page }) => {
  await openGame(page, `./?open=${FOUR_HEARTS}`);
  await cell(page, 4).click();
  await says(page, 'Choose a ball first.');
  await cell(page, 18).click();
  await cell(page, 4).click();
  await says(page, '5 balls cleared: 10 points! Extra move.');
  await cell(page, 20).dragTo(cell(page, 80));
  await says(page, 'Moved to column 9, row 9. 3 new balls.');
  await typeLine(page, '9 9 1 1');
  await shows(page, 0, 'column 1, row 1: orange square');
});

test('the hint’s move is one key or button away', async ({ page }) => {
  await openGame(page, `./?open=${FOUR_HEARTS}`);
  await press(page, 'h', 'Enter');
  await says(page, '10 points');
  const pad = await plugGamepad(page);
  await pad.press('lb', 'left', 'a', 'b', 'right', 'a');
  await says(page, 'Choose a ball first.');
  await pad.press('y', 'a');
  await says(page, '10 points');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('cells and buttons are large, and taps move a ball', async ({ page }) => {
    await openGame(page, `./?open=${FOUR_HEARTS}`);
    for (const place of [cell(page, 0), target(page, 'hint')])
      expect((await place.boundingBox()).height).toBeGreaterThanOrEqual(40);
    await cell(page, 18).tap();
    await cell(page, 4).tap();
    await says(page, '10 points');
  });
});
