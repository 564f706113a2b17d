export { expect } from '@playwright/test';
export { fingersOn } from './fingers.ts';
export { PHONE, PHONE_ON_ITS_SIDE, ROOT, test } from './fixtures.ts';
export { plugGamepad } from './gamepad.ts';
export * from './page.ts';
