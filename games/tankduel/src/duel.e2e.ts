import {
  canvasImage,
  expect,
  fingersOn,
  liveText,
  openGame,
  PHONE,
  plugGamepad,
  singleFileAddress,
  target,
  test,
} from '@retro/testkit';
import { FACE_TO_FACE, onScreen, openStill, stored, tap, untilSaid, untilShown } from './game.testing.ts';

test.use({ viewport: { width: 760, height: 620 } });

test('in the single file, a link goes straight to its duel and the hit is announced', async ({ page }) => {
  await openGame(page, `${singleFileAddress()}?map=1&difficulty=normal&players=2`);
  await expect(page.locator('.dock')).toContainText(/Player 1.*drive.*Player 2/);
  await page.keyboard.down('Enter');
  await expect(liveText(page)).toContainText('Player 1 wins', { timeout: 60_000 });
});

test('both players hold keys at once; then come the replay, the result, sharing and a rematch', async ({ page }) => {
  await openStill(page, FACE_TO_FACE);
  for (const key of ['w', 'Space', 'ArrowUp', 'Enter']) await page.keyboard.down(key);
  await untilSaid(page, 'Draw');
  for (const key of ['w', 'Space', 'ArrowUp', 'Enter']) await page.keyboard.up(key);

  await untilShown(page, target(page, 'skip'));
  const replayStart = await canvasImage(page);
  await page.clock.runFor(600);
  expect(await canvasImage(page)).not.toBe(replayStart);
  await tap(page, 'Space');
  await expect(target(page, 'rematch')).toBeFocused();

  await target(page, 'share').click();
  await expect(page.getByLabel('Link to this deal')).toHaveValue(/starts=300,300,E;500,300,W/);
  await expect(page.getByRole('button', { name: /Your map: Draw/ })).toBeVisible();
  await tap(page, 'Escape', 'r');
  await untilSaid(page, 'Go!');
  await tap(page, 'Enter');
  await untilSaid(page, 'Player 2 wins');
  await tap(page, 'r');
  await expect(liveText(page)).toContainText('Get ready');
});

test('each player has a gamepad, and a match to 3 goes on after a reload', async ({ page }) => {
  await openGame(page, `${FACE_TO_FACE}&wins=3`);
  const [first, second] = [await plugGamepad(page, 1), await plugGamepad(page, 3)];
  await second.set('a', true);
  await expect(liveText(page)).toContainText('Player 2 wins the round. Score: 0 to 1');
  await second.set('a', false);
  await first.press('start');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();

  await openGame(page, '?resume');
  await (await plugGamepad(page)).set('a', true);
  await expect(liveText(page)).toContainText('Player 1 wins the round. Score: 1 to ');
  await expect(liveText(page)).not.toContainText('1 to 0');
});

test('the computer hunts down a player who does nothing, and the next map follows', async ({ page }) => {
  await openStill(page, '?walls=380,250,420,350&starts=250,300,N;550,300,N&level=ace&seed=1');
  await untilSaid(page, 'Player 2 wins');
  expect(await stored(page, 'results')).toEqual({ ace: { won: 0, lost: 1 } });
  expect((await stored(page, 'progress')).bests).toEqual({ 'Against the Ace': '0 won, 1 lost' });
  await untilShown(page, target(page, 'next-map'));
  await target(page, 'next-map').click();
  await expect(liveText(page)).toContainText(/Random \d+\. Get ready/);
});

test('the mouse alone drives round a wall, aims and fires', async ({ page }) => {
  await openStill(page, '?walls=380,200,420,330&starts=300,300,N;500,400,W&difficulty=easy');
  await untilSaid(page, 'Go!');
  await page.mouse.move(...(await onScreen(page, 300, 410)));
  await page.mouse.down();
  await page.clock.runFor(2000);
  await page.mouse.up();
  await page.mouse.click(...(await onScreen(page, 500, 400)));
  await untilSaid(page, 'Player 1 wins');
});

test.describe('on one touch screen', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('two players steer and fire at the same time', async ({ page }) => {
    await openStill(page, '?walls=&starts=300,300,NE;500,300,NW&difficulty=easy');
    const fingers = await fingersOn(page);
    const pad = (action) => page.locator(`[data-action="${action}"]`);
    await untilSaid(page, 'Go!');
    await fingers.hold(pad('right1'), pad('left2'));
    await page.clock.runFor(100);
    await fingers.hold(pad('fire1'), pad('fire2'), pad('forward1'), pad('forward2'));
    await untilSaid(page, 'Draw');
    await fingers.hold();
    await untilShown(page, target(page, 'skip'));
    await target(page, 'skip').tap();
    await untilShown(page, target(page, 'setup'));
    await target(page, 'setup').tap();
    await expect(liveText(page)).toContainText('Battle plan');
  });
});
