import { accessibilityFaults, expect, firstFrame, openGame, singleFileAddress, target, test } from '@retro/testkit';
import { boardLabels, cell, dialogButton, press, says, shows, typeLine, WALL } from './boards.testing.ts';

/** Playwright's clock hides the mark that `openGame` waits for. */
async function openBoard(page, address) {
  await page.goto(address);
  await page.getByRole('grid').waitFor({ state: 'attached' });
}

test('undo, redo and restart, and a reload resumes the game', async ({ page }) => {
  await openGame(page, `./?open=${WALL}`);
  await typeLine(page, '1 3 2');
  await typeLine(page, '2 3 2');
  await press(page, 'u');
  await shows(page, 7, /hidden/);
  await press(page, 'Control+y');
  await shows(page, 7, /flagged/);
  await target(page, 'restart').click();
  await shows(page, 2, /hidden/);
  await target(page, 'redo').click();
  await press(page, 'Control+z');
  await page.reload();
  await firstFrame(page);
  await shows(page, 2, /flagged/);
  await shows(page, 7, /hidden/);
  await press(page, 'n');
  await expect(page.getByRole('dialog')).toContainText('Start ends the game in play.');
});

test('a win is a record, is counted once, and can be shared and watched', async ({ page }) => {
  await openGame(page, `./?open=${WALL}`);
  await cell(page, 4).click();
  await cell(page, 17).click();
  await says(page, /Cleared!.*A new record!/);
  await press(page, 'u');
  await cell(page, 17).click();
  await says(page, 'Played with help');
  await target(page, 'statistics').click();
  await expect(page.getByRole('dialog').getByRole('row').last()).toHaveText(/^5×5, 4 mines1110:\d\d$/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Escape');
  await target(page, 'share').click();
  await expect(page.getByLabel('Link to this deal')).toHaveValue(new RegExp(`\\?open=${WALL}$`));
  await dialogButton(page, /^Mines: Every mine/)
    .first()
    .click();
  await dialogButton(page, 'Watch').click();
  await says(page, 'End of the replay. Every mine is found');
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(target(page, 'again')).toBeAttached();
  await press(page, 'u');
  await shows(page, 17, /hidden/);
});

test('a key meant for the board does not skip the result, and “Play again” keeps a link’s kind of board', async ({
  page,
}) => {
  await page.clock.install();
  await openBoard(page, `./?open=${WALL}`);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.pauseAt(Date.now() + 60_000);
  await typeLine(page, '1 3 1');
  await page.clock.runFor(200);
  await says(page, 'Boom!');
  await press(page, 'Enter');
  await page.clock.runFor(600);
  await expect(target(page, 'again')).toBeFocused();
  await press(page, 'Enter');
  await page.clock.runFor(100);
  await expect(target(page, 'again')).toHaveCount(0);
  await expect(page.getByRole('gridcell')).toHaveCount(25);
  await press(page, 'n');
  await expect(dialogButton(page, /Classic/)).toHaveAttribute('aria-pressed', 'true');
});

test('a new game takes its options, which “Play again” keeps', async ({ page }) => {
  await openGame(page, './?open=colorball');
  await press(page, 'n');
  await page.getByRole('slider').fill('80');
  await dialogButton(page, /one more/).click();
  await dialogButton(page, '4 directions').click();
  expect(await accessibilityFaults(page)).toEqual([]);
  await dialogButton(page, /^Start/).click();
  await expect(target(page, 'again')).toBeFocused();
  const first = await boardLabels(page);
  await target(page, 'again').click();
  await expect.poll(() => boardLabels(page)).not.toBe(first);
  expect(await boardLabels(page)).not.toContain('empty');
});

for (const game of ['colorball', 'mine', 'sudoku']) {
  test(`the daily ${game} is the same from a link and from the dialog of the single file`, async ({ page }) => {
    await page.clock.setFixedTime(new Date(2027, 2, 4, 12));
    await openBoard(page, `./?open=${game}&daily=2027-03-04`);
    const linked = await boardLabels(page);
    await openBoard(page, `${singleFileAddress()}?open=${game}`);
    expect(await boardLabels(page)).not.toBe(linked);
    await target(page, 'newGame').click();
    await dialogButton(page, /challenge/).click();
    await expect.poll(() => boardLabels(page)).toBe(linked);
  });
}

test('a challenge resumes from its link and is marked when done, and the game set aside comes back', async ({
  page,
}) => {
  await openGame(page, `./?open=${WALL}`);
  await typeLine(page, '1 3 2');
  await openGame(page, './?open=mine&daily=2020-01-01');
  await target(page, 'quit').click();
  // A real challenge takes too long to play, so the saved one gets the small board.
  await page.evaluate((key) => {
    const kept = JSON.parse(localStorage[key]);
    kept.data[0].recording = { ...kept.data[1].recording, inputs: [] };
    localStorage[key] = JSON.stringify(kept);
  }, 'retro-arcade/upupos-suite/kept-mine');
  await openGame(page, './?open=mine&daily=2020-01-01');
  await cell(page, 4).click();
  await cell(page, 17).click();
  await says(page, 'Cleared!');
  const progress = await page.evaluate(() => JSON.parse(localStorage['retro-arcade/upupos-suite/progress']).data);
  expect(progress).toMatchObject({ dailies: { mine: ['2020-01-01'] }, resumable: { Mines: 'open=mine' } });
  await page.reload();
  await shows(page, 2, 'row 1, column 3: flagged');
});

test('a bad link and a bad typed move name their cause, help opens, and q leaves', async ({ page }) => {
  await openGame(page, './?open=mine&deal=5x5n4-2-2108020');
  await expect(page.locator('.notices')).toContainText('This link cannot be used: the mines do not fit the board.');
  await typeLine(page, '16 1 1');
  await says(page, 'The row must be from 1 to 15, not "16".');
  await target(page, 'help').click();
  await expect(page.getByRole('dialog')).toContainText('flag exactly the mines');
  await press(page, 'Escape');
  await target(page, 'type').click();
  await typeLine(page, 'q');
  await expect(page.getByRole('grid')).toHaveCount(0);
  expect(new URL(page.url()).search).toBe('');
});

test('the clock waits for the first move, and stands still behind a pause that hides the board', async ({ page }) => {
  await page.clock.install();
  await openBoard(page, './?open=mine');
  const seconds = async () => {
    await page.evaluate(() => dispatchEvent(new Event('pagehide')));
    return page.evaluate(
      () => JSON.parse(localStorage['retro-arcade/upupos-suite/kept-mine']).data[0].extra.milliseconds / 1000,
    );
  };
  await page.clock.fastForward('30:00');
  await press(page, 'Enter');
  await page.clock.fastForward('10:00');
  await press(page, 'p');
  await expect(page.locator('.stage canvas')).toBeHidden();
  await page.clock.fastForward('30:00');
  expect(Math.floor((await seconds()) / 600)).toBe(1);
});
