import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    maxWorkers: 2,
    testTimeout: 120_000,
    // Files share their modules, which takes a third off the time. So a test puts back whatever it changes.
    isolate: false,
    restoreMocks: true,
  },
});
