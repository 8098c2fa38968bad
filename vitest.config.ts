import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    env: { VIVARIUM_BUILD_DIR: resolve('dist') },
    // The app's tests spend half their time waiting, so two cores can take three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    setupFiles: ['tests/support/setup.ts'],
    // Generous, so that a slow machine fails nothing. Speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
