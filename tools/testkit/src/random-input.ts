import type { Page } from '@playwright/test';
import type { Random } from '@retro/core';

const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Enter Space Space Backspace w a s d h u z y n r f m 1 2 3 5 8 9 + ('.split(
    ' ',
  );

/** One thing that a restless player might do. It closes dialogs rather than work them, and cannot leave the page. */
export async function randomInput(page: Page, random: Random): Promise<void> {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const place = (): [number, number] => [
    random.integer(Math.round(0.15 * width), Math.round(0.85 * width)),
    random.integer(Math.round(0.1 * height), height - 1),
  ];
  const roll = random.integer(0, 19);
  const inDialog = await page.evaluate(() => {
    navigation.onnavigate = (event) => event.destination.sameDocument || event.preventDefault();
    return document.querySelector('dialog') !== null;
  });
  if (inDialog) await page.keyboard.press('Escape');
  else if (roll < 11) await page.keyboard.press(random.pick(KEYS));
  else if (roll < 13) await page.keyboard.down(random.pick(KEYS.slice(0, 4)));
  else if (roll < 18) await page.mouse.click(...place(), { button: roll === 17 ? 'right' : 'left' });
  else if (roll === 18) await page.keyboard.press('Escape');
  else {
    await page.mouse.move(...place());
    await page.mouse.down();
    await page.mouse.move(...place(), { steps: 2 });
    await page.mouse.up();
  }
}
