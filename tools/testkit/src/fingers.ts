import type { Locator, Page } from '@playwright/test';

export interface Fingers {
  /** Puts a finger on each of these and lifts all others; with none, all are lifted. */
  hold(...places: Locator[]): Promise<void>;
}

/** Real touch events for long presses and several fingers at once, which Playwright's `tap` cannot make. */
export async function fingersOn(page: Page): Promise<Fingers> {
  const session = await page.context().newCDPSession(page);
  let touching = false;
  return {
    async hold(...places) {
      if (touching) await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      const touchPoints = await Promise.all(
        places.map(async (place, id) => {
          const box = await place.boundingBox();
          if (!box) throw new Error(`${place} is not on the screen`);
          return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
        }),
      );
      touching = touchPoints.length > 0;
      if (touching) await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    },
  };
}
