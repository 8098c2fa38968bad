import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';

const files = globSync('tests/**/*.test.ts');
const drivesApp = (path: string): boolean => path.startsWith('tests/e2e/');
const replacesModules = (path: string): boolean => /\bvi\.(mock|doMock)\(/.test(readFileSync(path, 'utf8'));

export default defineConfig({
  test: {
    // They start in the order of their names, so the short files come last and keep every core busy to the end.
    projects: [
      { extends: true, test: { name: 'app', include: files.filter(drivesApp) } },
      { extends: true, test: { name: 'mocked', include: files.filter(replacesModules), isolate: true } },
      {
        extends: true,
        test: { name: 'sim', include: files.filter((path) => !drivesApp(path) && !replacesModules(path)) },
      },
    ],
    // Loading the sources takes longer than most files' tests, so a process loads them once for all its files.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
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
