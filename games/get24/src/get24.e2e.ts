import {
  canvasImage,
  expect,
  firstFrame,
  liveText,
  openGame,
  PHONE,
  PHONE_ON_ITS_SIDE,
  plugGamepad,
  singleFileAddress,
  target,
  test,
} from '@retro/testkit';
import { referenceAnswer } from './rules/dealing.ts';

const answerField = (page) => page.getByRole('textbox', { name: 'Your answer' });

async function enter(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

async function dealtHand(page) {
  await expect(target(page, 'card:3')).toBeVisible();
  const labels = await page
    .locator('[data-target^="card:"]')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  return labels.map((label) => Number(label.replace('Card ', '')));
}

test('a linked round takes typing at once, and answers each mistake with its own message', async ({ page }) => {
  await openGame(page, './?hand=3,3,8,8&time=600');
  await expect(liveText(page)).toContainText('Here are four numbers: 3 3 8 8');
  for (const [answer, reply] of [
    ['8/(3-', 'Invalid expression! A number is missing.'],
    ['3*8', 'Wrong numbers! Use 3 3 8 8, each exactly once.'],
    ['3+3+8+8', 'Wrong Solution! That makes 22.'],
    ['0', 'Wrong Solution! This hand can make 24.'],
  ]) {
    await enter(page, answer);
    await expect(liveText(page)).toContainText(reply);
  }
  await page.keyboard.press('h');
  await expect(liveText(page)).toContainText('Its last step is a division');
  await page.keyboard.insertText('８÷（３−８／３）');
  await page.keyboard.press('Enter');
  await expect(liveText(page)).toContainText('Great! You win the game!');
  await expect(liveText(page)).toContainText('The only solution. 8÷(3-8÷3)');
  await page.keyboard.press('Enter');
  await expect(answerField(page)).toBeFocused();
});

test('the title asks for the time until it gets one, and time runs out with no key pressed', async ({ page }) => {
  await openGame(page, singleFileAddress());
  for (const [text, reply] of [
    ['soon', 'Digits only'],
    ['3601', '3600 seconds at most'],
    ['0', 'Goodbye'],
  ]) {
    await enter(page, text);
    await expect(liveText(page)).toContainText(reply);
  }
  await enter(page, '1');
  await expect(liveText(page)).toContainText(/Sorry, you lost the game! (Reference answer|This hand has no solution)/);
});

test('the clock is drawn as it runs, and stands still in a pause', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await page.goto('./?hand=1,1,1,1&time=600');
  await expect(answerField(page)).toBeFocused();
  const before = await canvasImage(page);
  await expect.poll(() => canvasImage(page)).not.toBe(before);
  await page.keyboard.press('Escape');
  await page.clock.fastForward('20:00');
  await page.keyboard.press('Escape');
  await enter(page, '0');
  await expect(liveText(page)).toContainText('Great! You win the game! Well spotted');
});

test('a streak survives a reload, and its best is saved', async ({ page }) => {
  await openGame(page);
  await target(page, 'highest:-1').click();
  await target(page, 'streak').click();
  await enter(page, referenceAnswer(await dealtHand(page)) ?? '0');
  await expect(liveText(page)).toContainText('Right! 15 more seconds.');
  await page.keyboard.press('Escape');
  const second = await dealtHand(page);
  await page.reload();
  await firstFrame(page);
  await target(page, 'resume').click();
  expect(await dealtHand(page)).toEqual(second);
  await target(page, 'give-up').click();
  await expect(liveText(page)).toContainText(/Streak over: 1 hand solved.*A new best!/);
  await target(page, 'again').click();
  await target(page, 'give-up').click();
  await expect(liveText(page)).toContainText('Your best is 1.');
  await target(page, 'title').click();
  await expect(target(page, 'highest')).toHaveAccessibleName('Numbers: 1 to 13');
  await expect(target(page, 'resume')).toHaveCount(0);
});

test('a gamepad alone plays a hand', async ({ page }) => {
  await openGame(page, './?hand=6,6,6,6&time=600');
  const pad = await plugGamepad(page, 2);
  await pad.press('a', 'down', 'a', 'a', 'b', 'up', 'right', 'a');
  for (const back of [1, 2]) {
    await pad.press(...Array(back).fill('left'), 'down', 'a', 'up', ...Array(back + 1).fill('right'), 'a');
  }
  await expect(answerField(page)).toHaveValue('6+6+6+6');
  await pad.press('x');
  await expect(liveText(page)).toContainText('Great! You win the game!');
});

test('a bad link names its fault over the title screen', async ({ page }) => {
  await openGame(page, './?hand=3,3,<b>8</b>');
  await expect(page.locator('.notices')).toContainText('hand: must be four numbers from 1 to 13');
  await expect(target(page, 'play')).toBeVisible();
});

for (const [name, phone] of Object.entries({ upright: PHONE, 'on its side': PHONE_ON_ITS_SIDE })) {
  test.describe(`on a phone ${name}`, () => {
    test.use(phone);

    test('an answer is built by tapping large targets', async ({ page }) => {
      await openGame(page, './?hand=12,3,13,12&time=600');
      const sides = await page
        .locator('.target')
        .evaluateAll((all) => all.flatMap((one) => [one.clientWidth, one.clientHeight]));
      expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
      await expect(answerField(page)).not.toBeFocused();
      for (const id of ['card:3', 'card:1', 'write:×', 'card:2', 'erase', 'card:3', 'card:1', 'write:-', 'card:0']) {
        await target(page, id).tap();
      }
      await expect(answerField(page)).toHaveValue('12×3-12');
      await target(page, 'check').tap();
      await expect(liveText(page)).toContainText('Wrong numbers!');
      await target(page, 'give-up').tap();
      await target(page, 'title').tap();
      await target(page, 'daily').tap();
      await expect(answerField(page)).toBeVisible();
    });
  });
}

test('a key that answers need cannot be bound', async ({ page }) => {
  await openGame(page);
  await page.keyboard.press('Escape');
  for (const name of ['Settings', 'Keys and gamepad', 'Hint, keyboard'])
    await page.getByRole('button', { name }).click();
  await page.keyboard.press('8');
  await expect(page.getByRole('alert')).toHaveText('8 is needed for typing. Press another.');
});

test('the title’s music waits while a replay is watched', async ({ page }) => {
  await page.addInitScript(() => {
    const { start, stop } = AudioBufferSourceNode.prototype;
    window.loops = 0;
    Object.assign(AudioBufferSourceNode.prototype, {
      start(when) {
        window.loops += Number(this.loop);
        start.call(this, when);
      },
      stop(when) {
        window.loops -= Number(this.loop);
        stop.call(this, when);
      },
    });
  });
  const click = (name) => page.getByRole('button', { name }).click();
  const loops = () => page.evaluate(() => window.loops);
  await openGame(page, './?hand=1,2,3,4');
  await page.keyboard.type('1*2*3*4\n');
  for (const name of ['Title screen', 'Menu', 'Share and replays', /1 2 3 4, won/, 'Watch']) await click(name);
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
  expect(await loops()).toBe(0);
  await click('Leave');
  await expect.poll(loops).toBeGreaterThan(0);
});
