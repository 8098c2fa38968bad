import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';
import { knownV8Flags } from './tests/support/v8-flags.ts';

/** They start in the order of their names, so the short files come last and keep every core busy to the end. */
const GROUPS = ['app', 'mocked', 'slow', 'unit'] as const;
type Group = (typeof GROUPS)[number];

/** `npm run test:quick` runs the group `unit`. */
function groupOf(path: string): Group {
  if (path.startsWith('tests/e2e/')) return 'app';
  const text = readFileSync(path, 'utf8');
  if (/\bvi\.(mock|doMock|hoisted)\(|import \* as (\w+) from '\..*spyOn\(\2\b/s.test(text)) return 'mocked';
  return /@module-tag slow|support\/[\w-]*cli\.ts|node:child_process/.test(text) ? 'slow' : 'unit';
}

const escaped = (text: string): string => text.replace(/[^\w/]/g, '\\$&');

/** Modules that Node has loaded cannot be replaced or spied on, so the group `mocked` does without this. */
const NATIVE_SIM = {
  globalSetup: ['tests/support/compile-sim.ts'],
  setupFiles: ['tests/support/load-sim.ts'],
  server: { deps: { external: [new RegExp(`^${escaped(resolve('sim').replaceAll('\\', '/'))}/`, 'i')] } },
};

/**
 * Tests make worlds by the thousand, and V8 would collect the whole heap after every twenty or so. Its helper threads only
 * add to the work where every core is busy.
 */
const FEWER_COLLECTIONS = [
  '--external-memory-accounted-in-global-limit',
  '--initial-old-space-size=256',
  '--single-threaded-gc',
];

const files = globSync('tests/**/*.test.ts');

export default defineConfig({
  test: {
    projects: GROUPS.map((name) => ({
      extends: true,
      test: {
        name,
        include: files.filter((path) => groupOf(path) === name),
        // Loading the sources takes longer than most files' tests, so files share a process unless they replace modules.
        isolate: name === 'mocked',
        ...(name !== 'mocked' && NATIVE_SIM),
      },
    })),
    // With one server, a module that one group left to Node would be left to Node in the group `mocked` too.
    sharedViteServer: false,
    tags: [{ name: 'slow', description: 'A file whose tests take over two seconds in all.' }],
    execArgv: knownV8Flags(FEWER_COLLECTIONS),
    restoreMocks: true,
    unstubEnvs: true,
    env: { VIVARIUM_BUILD_DIR: resolve('dist') },
    // On two cores, a third file uses the time in which the others wait for a window or the disk.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    setupFiles: ['tests/support/setup.ts'],
    // Generous, so that a slow machine fails nothing. Speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
