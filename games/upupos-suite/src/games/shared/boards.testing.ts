import { expect, liveText, target } from '@retro/testkit';

/** Deals for links. */
export const FOUR_HEARTS = `colorball&deal=8-${'AAAA..............A.B'.padEnd(81, '.')}-1`;
/** Mines at cells 2, 7, 12 and 22 of 5×5, opened at 0. Opening 4 and 17 wins. */
export const WALL = 'mine&deal=5x5n4-0-2108020';

export const cell = (page, index) => target(page, `cell-${index}`);

export const says = (page, text) => expect(liveText(page)).toContainText(text);

export const shows = (page, index, text) => expect(cell(page, index)).toHaveAttribute('aria-label', text);

export const dialogButton = (page, name) => page.getByRole('dialog').last().getByRole('button', { name });

export async function typeLine(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export function boardLabels(page) {
  return page.getByRole('gridcell').evaluateAll((cells) => cells.map((node) => node.ariaLabel).join('\n'));
}
