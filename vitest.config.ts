import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    env: { VIVARIUM_BUILD_DIR: resolve('dist') },
    // By default a core is left idle, and there may be only two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    setupFiles: ['tests/support/setup.ts'],
    // Generous, so that a slow machine fails nothing. Speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
