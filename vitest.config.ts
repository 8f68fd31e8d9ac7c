import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['{src,scripts}/**/*.test.ts'], maxWorkers: 2, testTimeout: 120_000 } });
