import { readFile } from 'node:fs/promises';
import {
  accessibilityFaults,
  canvasImage,
  expect,
  liveText,
  openGame,
  PHONE,
  plugGamepad,
  singleFileAddress,
  target,
  test,
} from '@retro/testkit';
import { GAMES } from './games/catalog.ts';

const field = (page) => page.locator('.stage input');

async function enter(page, ...lines) {
  for (const line of lines) {
    await field(page).fill(line);
    await page.keyboard.press('Enter');
  }
}

/** The picture, once the input so far has been drawn. */
async function settled(page) {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  return canvasImage(page);
}

test('the single file boots, and the keyboard edits, completes, recalls, pastes and scrolls', async ({ page }) => {
  await openGame(page, singleFileAddress());
  await page.keyboard.type('calcu');
  await page.keyboard.press('Tab');
  await expect(field(page)).toHaveValue('calculat');
  await page.keyboard.type('e 67');
  for (const key of ['ArrowLeft', '*', 'Enter']) await page.keyboard.press(key);
  await expect(liveText(page)).toContainText('The result is 42');
  await page.keyboard.press('ArrowUp');
  await expect(field(page)).toHaveValue('calculate 6*7');
  await page.keyboard.press('Control+c');
  await field(page).evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'cal -y 2016\r\ncal -d 2019/12/25\nman');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  });
  await expect(liveText(page)).toContainText('Wednesday, day 359');
  await expect(field(page)).toHaveValue('man');
  await expect(target(page, 'link:filemgr')).toHaveCount(0);
  for (let pages = 0; pages < 4; pages++) await page.keyboard.press('PageUp');
  await expect(target(page, 'link:filemgr')).toBeVisible();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('files outlast a reload, and an upload downloads byte for byte', async ({ page }) => {
  await openGame(page, './?open=filemgr');
  await enter(page, 'create 笔记', 'write 笔记 <b>héllo</b>');
  const buffer = Buffer.from('\ufeffone\r\n\ttwo 😀\n');
  const chooser = page.waitForEvent('filechooser');
  await target(page, 'button:upload').click();
  await (await chooser).setFiles({ name: 'my notes.txt', mimeType: 'text/plain', buffer });
  await expect(liveText(page)).toContainText('Uploaded');
  await openGame(page, './?open=filemgr');
  await target(page, 'button:ls').click();
  await target(page, 'link:read /笔记').click();
  await expect(liveText(page)).toContainText('content: <b>héllo</b>');
  const download = page.waitForEvent('download');
  await enter(page, 'download my notes.txt');
  expect(await readFile(await (await download).path())).toEqual(buffer);
});

test('leaving the page asks first only while the editor holds unsaved text', async ({ page }) => {
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.dismiss());
  await openGame(page, './?open=filemgr');
  await enter(page, 'create note', 'cd note', 'u', 'a draft', 'd');
  await expect(liveText(page)).toContainText('a draft');
  await page.evaluate(() => location.reload());
  await expect.poll(() => asked).toEqual(['beforeunload']);
  await enter(page, 'q', 'y');
  await expect(liveText(page)).toContainText('Saved');
  await page.reload();
  expect(asked).toHaveLength(1);
});

test('a tab that is killed in the middle of a save loses nothing saved before', async ({ page, context }) => {
  await openGame(page, './?open=filemgr');
  await enter(page, 'create diary', 'write diary safe', 'read diary');
  await expect(liveText(page)).toContainText('content: safe');
  // Holds the next transaction open, with its write made but not committed.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const keepBusy = () => {
        window.midway = true;
        this.count().onsuccess = keepBusy;
      };
      const request = put.apply(this, args);
      request.addEventListener('success', keepBusy);
      return request;
    };
  });
  await enter(page, 'write diary torn');
  await page.waitForFunction(() => window.midway);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;
  const next = await context.newPage();
  await openGame(next, './?open=filemgr');
  await enter(next, 'read diary');
  await expect(liveText(next)).toContainText('content: safe');
  await expect(liveText(next)).not.toContainText('torn');
});

test('a link opens a program and never runs a command', async ({ page }) => {
  // A notice fades, so all that is ever said is collected.
  await page.addInitScript(() => {
    window.said = '';
    new MutationObserver(() => {
      window.said += document.querySelector('#live')?.textContent ?? '';
    }).observe(document, { childList: true, subtree: true });
  });
  await openGame(page, './?open=calculate 6*7');
  await expect(target(page, 'link:filemgr')).toBeVisible();
  const said = await page.evaluate(() => window.said);
  expect(said).toContain('This link cannot be used');
  expect(said).not.toContain('The result');
});

test('each game is a process, and gives the shell or the guide back as it was', async ({ page }) => {
  const play = async (link, id) => {
    await target(page, link).click();
    await page.getByRole('button', { name: 'show the processes' }).click();
    await expect(page.getByRole('dialog').getByRole('row').last()).toContainText(id);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^Leave/ }).click();
    await expect(target(page, link)).toBeVisible();
  };
  await openGame(page, './?open=home');
  for (const { id } of GAMES) await play(`link:game -${id}`, id);
  await target(page, 'button:guide').click();
  await target(page, 'button:Games').click();
  const menu = await settled(page);
  for (const [index, { id }] of GAMES.entries()) await play(`link:${index + 1}`, id);
  expect(await settled(page)).toBe(menu);
});

test('a gamepad works the links, and B leaves a program', async ({ page }) => {
  await openGame(page, './?open=processmgr');
  const pad = await plugGamepad(page);
  await pad.press('up', 'up', 'a');
  await expect(target(page, 'link:start 8')).toBeVisible();
  await pad.press('b');
  await expect(target(page, 'button:guide')).toBeVisible();
});

test('exit shuts down, any key boots again, and an untouched shell draws no frames', async ({ page }) => {
  await openGame(page, './?open=home');
  await enter(page, 'exit');
  await expect(target(page, 'button:continue')).toBeVisible();
  await page.keyboard.press('x');
  await expect(target(page, 'button:guide')).toBeVisible();
  await settled(page);
  const frames = await page.evaluate(async () => {
    let count = 0;
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      count++;
      return request(callback);
    };
    await new Promise((resolve) => setTimeout(resolve, 500));
    return count;
  });
  expect(frames).toBe(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps alone work the calculator and the calendar', async ({ page }) => {
    const tap = async (...ids) => {
      for (const id of ids) await target(page, id).tap();
    };
    page.setDefaultTimeout(30_000);
    await openGame(page, './?open=home');
    expect((await target(page, 'link:filemgr').boundingBox()).height).toBeGreaterThanOrEqual(40);
    await tap('link:calculator', ...['7', '/', '3', 'del', '2', '='].map((key) => `button:${key}`));
    await expect(liveText(page)).toContainText('The result is 3.5');
    await tap('button:quit', 'button:help', 'link:game ', 'button:-mine');
    await expect(field(page)).toHaveValue('game -mine');
    await tap(
      'button:✕',
      'button:man',
      'link:man cal',
      'link:cal -m 2018/10',
      'link:cal -pre',
      'link:cal -d 2018/9/10',
    );
    await expect(liveText(page)).toContainText("It is Teacher's Day");
  });
});
