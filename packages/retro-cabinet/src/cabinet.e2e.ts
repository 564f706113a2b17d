// The cabinet is tested round the template's game, which `retro new` starts from.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  accessibilityFaults,
  canvasImage,
  expect,
  fingersOn,
  firstFrame,
  liveText,
  openGame,
  openStillTitle,
  PHONE,
  plugGamepad,
  ROOT,
  target,
  test,
} from '@retro/testkit';

test.use({ site: join(ROOT, 'tools/template/dist/site') });

const button = (page, name) => page.getByRole('button', { name });
const dialog = (page, name) => page.getByRole('dialog', { name });

/** Where the basket's left edge is drawn, in the game's pixels. */
function basketX(page) {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d').getImageData(0, (canvas.height * 185.5) / 200, canvas.width, 1);
    const first = data.findIndex((red, index) => index % 4 === 0 && red === 0xaa && data[index + 1] === 0x55);
    return Math.round((first / 4 / canvas.width) * 320);
  });
}

/** Opens a game whose time passes only by `page.clock.runFor`. */
async function openStill(page, play = true) {
  await openStillTitle(page);
  if (play) await page.keyboard.press('Enter');
  await page.clock.runFor(100);
}

test('a tap shorter than a tick counts once, by the position of the key', async ({ page }) => {
  await openStill(page);
  const before = await basketX(page);
  // On AZERTY, the key that is A elsewhere writes Q.
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'])
    await session.send('Input.dispatchKeyEvent', { type, code: 'KeyA', key: 'q' });
  await page.clock.runFor(200);
  expect(await basketX(page)).toBe(before - 3);
});

test('losing the focus releases keys and pauses, and nothing fast-forwards', async ({ page }) => {
  await openStill(page);
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(100);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect(dialog(page, 'Paused')).toBeVisible();
  await page.clock.runFor(50);
  const before = await basketX(page);
  await page.clock.fastForward('10:00');
  await page.keyboard.press('p');
  await page.clock.runFor(200);
  await expect(dialog(page, 'Paused')).toBeHidden();
  expect(Math.abs((await basketX(page)) - before)).toBeLessThanOrEqual(3);
  await expect(liveText(page)).toBeEmpty();
});

test("the game takes its own keys and leaves the browser's shortcuts alone", async ({ page }) => {
  await openGame(page, './?seed=1');
  await page.evaluate(() => {
    window.taken = [];
    window.addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  for (const key of [
    'Control+KeyD',
    'Meta+KeyA',
    'Control+Equal',
    'Alt+ArrowRight',
    'F12',
    'Space',
    'ArrowDown',
    'KeyA',
  ])
    await page.keyboard.press(key);
  expect(await page.evaluate(() => window.taken)).toEqual(['Space', 'ArrowDown', 'KeyA']);
});

test('keys are rebound and kept, and a key that is in use is refused', async ({ page }) => {
  await openGame(page);
  await page.keyboard.press('Escape');
  for (const name of ['Settings', 'Keys and gamepad', 'Move left, keyboard']) await button(page, name).click();
  await page.keyboard.press('KeyD');
  await expect(page.getByRole('alert')).toHaveText('D is already used for "Move right". Press another.');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('alert')).toContainText('That key cannot be used.');
  await page.keyboard.press('KeyJ');
  await expect(button(page, 'Move left, keyboard')).toHaveText('J');
  await button(page, 'Move left, gamepad').click();
  await (await plugGamepad(page)).press('lb');
  await expect(button(page, 'Move left, gamepad')).toHaveText('LB');
  await openStill(page);
  const before = await basketX(page);
  for (const key of ['KeyA', 'KeyJ']) {
    await page.keyboard.press(key);
    await page.clock.runFor(100);
  }
  expect(await basketX(page)).toBe(before - 3);
});

test('a gamepad in a later slot works the menus, and can be unplugged', async ({ page }) => {
  await openGame(page);
  const pad = await plugGamepad(page, 2);
  await pad.press('start', 'down', 'down', 'a', 'left');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('6');
  await pad.press('down', 'down', 'down', 'a', 'b', 'b');
  await expect(page.locator('body')).toHaveClass(/scanlines/);
  await pad.press('a');
  await pad.set('left', true);
  await pad.unplug();
  await expect(liveText(page)).toContainText(/Missed|Caught/);
  await page.reload();
  await expect(page.locator('body')).toHaveClass(/scanlines/);
});

test('the menu goes round, and offers the title screen only from another', async ({ page }) => {
  await openGame(page);
  for (const key of ['Escape', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(button(page, 'Screenshot')).toBeFocused();
  for (const key of ['Escape', 'Enter', 'Escape', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(button(page, 'Leave to the title screen')).toBeFocused();
});

test('the picture follows a new pixel ratio', async ({ page }) => {
  await openGame(page);
  const canvasWidth = () => page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width);
  const before = await canvasWidth();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    ...page.viewportSize(),
    deviceScaleFactor: 2,
    mobile: false,
  });
  // An emulated ratio reaches media queries only when something else makes the browser evaluate them.
  await page.emulateMedia({ media: 'screen' });
  await expect.poll(canvasWidth).toBeGreaterThan(before);
});

test('while Phaser loads, keys and the menu do no harm, and a failed load offers a reload', async ({
  page,
  pageErrors,
}) => {
  const requested = new Promise((resolve) => page.route('**/phaser-game-*', resolve));
  await page.goto('./', { waitUntil: 'commit' });
  await button(page, 'Menu').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await (await requested).abort();
  await expect(button(page, 'Reload')).toBeVisible();
  await expect.poll(() => pageErrors.length).toBe(1);
  pageErrors.length = 0;
});

test('sound starts at a gesture, returns after an interruption, and can be muted', async ({ page }) => {
  await page.addInitScript(() => {
    const { connect, start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    Object.assign(AudioBufferSourceNode.prototype, {
      connect(node) {
        window.audio = this.context;
        return connect.call(this, node);
      },
      start() {
        window.sounds++;
        start.call(this);
      },
    });
  });
  await openGame(page);
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction(() => window.audio.state === 'running');
  await page.evaluate(() => window.audio.suspend());
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => window.audio.state === 'running');
  await button(page, 'Settings').click();
  await page.getByLabel('Mute').check();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Settings')).toBeFocused();
  for (const key of ['Escape', 'ArrowUp']) await page.keyboard.press(key);
  await expect(target(page, 'play')).toBeFocused();
  expect(await page.evaluate(() => window.sounds)).toBe(1);
});

test('fullscreen is entered from the settings', async ({ page }) => {
  await openGame(page);
  for (const name of ['Menu', 'Settings']) await button(page, name).click();
  await page.getByLabel('Fullscreen').click();
  await page.waitForFunction(() => document.fullscreenElement);
  await target(page, 'help').click();
  await expect(dialog(page, 'Help')).toBeVisible();
});

test('a waiting screen asks for no frames', async ({ page }) => {
  await openStill(page, false);
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (callback) => ++window.asked && request(callback);
  });
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  const before = await canvasImage(page);
  await page.keyboard.press('ArrowDown');
  await page.clock.runFor(17);
  expect(await canvasImage(page)).not.toBe(before);
});

test('a finished game is shared as a link and as a file, and plays with pause, speed and seek', async ({ page }) => {
  await openGame(page, './?seed=1');
  await page.keyboard.down('ArrowLeft');
  await expect(liveText(page)).toContainText('Game over');
  await page.keyboard.press('Escape');
  await button(page, 'Share and replays').click();
  await button(page, 'Game over').click();
  const link = await page.getByLabel('Link to the replay').inputValue();
  expect(await accessibilityFaults(page)).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);

  await page.goto('about:blank');
  await openGame(page, link);
  await button(page, 'Pause').click();
  await button(page, 'Speed 1×').click();
  await expect(button(page, 'Speed 2×')).toBeVisible();
  await page.getByRole('slider').fill('40');
  await expect.poll(() => basketX(page)).toBeLessThan(142);
  await page.keyboard.press('Escape');
  await button(page, 'Share and replays').click();
  for (const [buffer, outcome] of [
    [Buffer.from('<img src=x>'), /not valid JSON/],
    [readFileSync(await download.path()), /End of the replay. Game over/],
  ]) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a replay file').click()]);
    await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    await expect(page.locator('body')).toContainText(outcome);
  }
});

test('a screenshot is a PNG in the proportions of the screen', async ({ page }) => {
  await openGame(page);
  await page.keyboard.press('Escape');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Screenshot').click()]);
  const png = readFileSync(await download.path());
  expect(png.readUInt32BE(16) / png.readUInt32BE(20)).toBeCloseTo(4 / 3, 2);
});

test('a click gives a game in a frame the keyboard', async ({ page, baseURL }) => {
  await page.goto('./THIRD-PARTY-NOTICES.txt');
  await page.setContent(`<iframe src="${baseURL}" width="700" height="560" allow="gamepad 'none'"></iframe>`);
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('button', { name: 'Help' })).toBeVisible();
  await page.mouse.click(1200, 700);
  await frame.locator('.stage').click({ position: { x: 20, y: 20 } });
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(frame.getByRole('dialog', { name: 'Help' })).toBeVisible();
});

test.describe('on a phone with a pixel ratio of 2.625', () => {
  test.use({ ...PHONE, deviceScaleFactor: 2.625 });

  test('pixels are whole multiples, and taps land where they look', async ({ page }) => {
    await page.goto('./');
    await firstFrame(page);
    const canvas = page.locator('canvas');
    expect(await canvas.evaluate(({ width, height }: HTMLCanvasElement) => [width / 320, height / 200])).toEqual([
      4, 4,
    ]);
    const { x, y, width, height } = await canvas.boundingBox();
    await page.touchscreen.tap(x + (width * 218) / 320, y + (height * 178) / 200);
    await expect(dialog(page, 'Help')).toBeVisible();
  });

  test('the touch pad holds an action for as long as a finger is on it', async ({ page }) => {
    await openStill(page);
    const fingers = await fingersOn(page);
    await fingers.hold(button(page, 'Move right'));
    await page.clock.runFor(300);
    await fingers.hold();
    await page.clock.runFor(100);
    const moved = await basketX(page);
    expect(moved).toBeGreaterThan(190);
    await fingers.hold(button(page, 'Move right'), button(page, 'Move left'));
    await page.clock.runFor(200);
    expect(await basketX(page)).toBe(moved);
  });
});
