import { expect, liveText, openGame, singleFileAddress, target, test } from '@retro/testkit';

test('the single file plays from the title to the end of a game', async ({ page }) => {
  await openGame(page, singleFileAddress());
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowLeft');
  await expect(liveText(page)).toContainText('Game over');
  await expect(target(page, 'play')).toBeVisible();
});
