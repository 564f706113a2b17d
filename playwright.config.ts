import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/testkit/src/browser.ts';

export default defineConfig({
  testMatch: '**/*.e2e.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: '100%',
  reporter: 'dot',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 800 }, launchOptions: launchOptions(), serviceWorkers: 'block' },
});
