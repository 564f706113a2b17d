import { expect, liveText, openGame, PHONE, plugGamepad, singleFileAddress, target, test } from '@retro/testkit';

const point = (page, name) => page.locator(`[role=gridcell][aria-label^="${name}, "]`);

test('two people play to five with the mouse, typing and keys, and share the game', async ({ page }) => {
  await openGame(page, './?open=fivechess&deal=friend_black');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(liveText(page)).toContainText('There is a stone on 8,8 already.');
  await page.keyboard.type('16 1\n');
  await expect(liveText(page)).toContainText('The column must be from 1 to 15');
  for (const step of [1, 2, 3, 4]) {
    await page.keyboard.type(`${step},1\n`);
    await point(page, `${8 + step},8`).click({ force: true });
  }
  await expect(liveText(page)).toContainText('Black wins! Black wins with 5 in a row, on move 5.');
  await target(page, 'share').click({ force: true });
  await expect(page.getByRole('dialog')).toContainText('replay', { ignoreCase: true });
});

test('from disk, the master opens, and an undo while it thinks drops its answer', async ({ page }) => {
  await openGame(page, `${singleFileAddress()}?open=fivechess&deal=master_white`);
  await expect(liveText(page)).toContainText('Computer: 8,8.');
  const pad = await plugGamepad(page);
  await pad.press('up', 'a', 'lb');
  await expect(liveText(page)).toContainText('Undone.');
  await pad.press('down', 'down', 'a');
  await expect(liveText(page)).toContainText('Computer:');
  await expect(page.locator('[role=gridcell][aria-label$=", black"]')).toHaveCount(2);
  await expect(page.locator('[role=gridcell][aria-label$=", white"]')).toHaveAccessibleName('8,9, white');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a first tap aims, and a second tap or the button places', async ({ page }) => {
    await openGame(page, './?open=fivechess');
    for (const name of ['7,7', '8,8']) await point(page, name).tap({ force: true });
    await expect(liveText(page)).toContainText('Tap 8,8 again');
    await point(page, '8,8').tap({ force: true });
    await expect(liveText(page)).toContainText('Computer:');
    await target(page, 'hint').tap({ force: true });
    await expect(liveText(page)).toContainText('Try ');
    const hinted = /Try (.*)\./.exec(await liveText(page).textContent())[1];
    await target(page, 'place').tap({ force: true });
    await expect(point(page, hinted)).toHaveAccessibleName(`${hinted}, black`);
  });
});
