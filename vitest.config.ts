import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{games,launcher,packages,tools}/**/*.test.ts'],
    setupFiles: ['tools/testkit/src/seeded-properties.ts'],
    // The code under test keeps no state between files, and sharing modules halves the run.
    isolate: false,
    testTimeout: 60_000,
  },
});
