import { accessibilityFaults, expect, openGame, target, test } from '@retro/testkit';
import { fliesAgain, offerSerialPort } from '../flight.testing.ts';

test('a run is played through a serial port, which is then unplugged and comes back', async ({ page }) => {
  const notices = page.locator('.notices');
  const lastScore = () => page.evaluate(() => device.scores.at(-1));
  await offerSerialPort(page);
  await openGame(page);
  await page.getByRole('button', { name: 'Connect controller' }).click();
  await expect(notices).toContainText('Controller connected');
  expect(await page.evaluate(() => device.settings)).toEqual({
    baudRate: 9600,
    dataBits: 8,
    parity: 'none',
    stopBits: 1,
  });

  await page.evaluate(() => device.send(0x4a));
  await expect(target(page, 'again')).toBeVisible();
  expect(await page.evaluate(() => device.scores)).toEqual([0, 10, 20, 30, 40, 50, 60]);

  await fliesAgain(page, () => page.evaluate(() => device.send(0x4a)));
  await page.evaluate(() => device.unplug());
  await expect(notices).toContainText('Controller unplugged');
  await expect(target(page, 'again')).toBeVisible();

  await page.evaluate(() => {
    device.scores.length = 0;
    device.plugIn();
  });
  await expect.poll(lastScore).toBe(60);
  await target(page, 'title').click();
  await page.getByRole('button', { name: 'Disconnect controller' }).click();
  await expect(page.getByRole('button', { name: 'Connect controller', exact: true })).toBeVisible();
  expect(await page.evaluate(() => device.closed)).toBe(2);
});

test('a browser without Web Serial says so', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serial);
  await openGame(page);
  await page.getByRole('button', { name: 'Connect controller' }).click();
  await expect(page.locator('.notices')).toContainText('no Web Serial');
});

test('the on-screen controller starts a run, and shows its score and its bytes', async ({ page }) => {
  await openGame(page);
  await target(page, 'controller').click();
  await page.getByRole('button', { name: 'Bytes' }).click();
  await page.getByRole('button', { name: 'Controller button' }).click();
  await expect(target(page, 'again')).toBeVisible();
  await expect(page.getByRole('img', { name: 'LCD: FLAPPY SCORE 60' })).toBeVisible();
  await expect(page.locator('.wire')).toContainText('→3C ←01 →00 ←02');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.reload();
  await expect(page.getByRole('region', { name: 'On-screen controller' })).toBeVisible();
});
