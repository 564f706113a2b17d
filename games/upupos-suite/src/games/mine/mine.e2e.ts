import { expect, fingersOn, openGame, PHONE, plugGamepad, target, test } from '@retro/testkit';
import { cell, dialogButton, press, says, shows, WALL } from '../shared/boards.testing.ts';

test('a right click flags, a number chords, and a mine shows the others', async ({ page }) => {
  await openGame(page, `./?open=${WALL}`);
  await cell(page, 22).click({ button: 'right' });
  await cell(page, 21).click();
  await shows(page, 17, 'row 4, column 3: 2');
  await cell(page, 3).click({ button: 'right' });
  await cell(page, 2).click();
  await says(page, 'Boom!');
  await shows(page, 7, /: mine$/);
  await shows(page, 3, /wrongly flagged/);
});

test('a custom board opens an area at the first key, and a hint explains and then moves', async ({ page }) => {
  await openGame(page, './?open=mine');
  await expect(page.getByRole('gridcell')).toHaveCount(225);
  await press(page, 'n');
  await dialogButton(page, 'Custom').click();
  await page.getByRole('slider', { name: 'Width' }).fill('17');
  await dialogButton(page, /^Start/).click();
  await expect(page.getByRole('gridcell')).toHaveCount(17 * 16);
  await press(page, 'Enter');
  await shows(page, 8 * 17 + 8, /clear$/);
  await press(page, 'h');
  await says(page, /The \d at row.* So row \d+, column \d+ is (safe|a mine)/);
  await press(page, 'h');
  await says(page, /does it\.\s+(Opened|Flag at)/);
});

test('a gamepad flags, opens and starts a new game', async ({ page }) => {
  await openGame(page, `./?open=${WALL}`);
  const pad = await plugGamepad(page);
  await pad.press('x', 'down', 'a');
  await shows(page, 12, /flagged/);
  await shows(page, 17, /: 2$/);
  await pad.press('select', 'a');
  await expect(page.getByRole('gridcell')).toHaveCount(225);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long press flags, and so does a tap after the switch', async ({ page }) => {
    await openGame(page, `./?open=${WALL}`);
    const fingers = await fingersOn(page);
    await fingers.hold(cell(page, 2));
    await shows(page, 2, /flagged/);
    await fingers.hold();
    await target(page, 'flag').tap();
    await cell(page, 7).tap();
    await shows(page, 7, /flagged/);
  });

  test('a large field zooms in at the first tap, moves when dragged or steered, and zooms out', async ({ page }) => {
    await openGame(page, './?open=mine&deal=30x16n99');
    await cell(page, 0).tap();
    await says(page, 'Drag to move');
    await expect(cell(page, 479)).toHaveCount(0);
    const { width, x, y } = await cell(page, 0).boundingBox();
    expect(width).toBeGreaterThanOrEqual(40);
    await page.mouse.move(x + 300, y + 300);
    await page.mouse.down();
    await page.mouse.move(x + 200, y + 200, { steps: 3 });
    await page.mouse.up();
    await expect(cell(page, 0)).toHaveCount(0);
    await press(page, ...Array(16).fill('ArrowLeft'));
    await expect(page.locator('[role=gridcell]:focus')).toHaveAttribute('aria-label', /^row 1,/);
    await target(page, 'zoom').tap();
    await expect(page.getByRole('gridcell')).toHaveCount(480);
  });
});
