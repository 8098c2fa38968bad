import * as fc from 'fast-check';
import { beforeEach } from 'vitest';

// The same cases in every run. Set TEST_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });

/** Of the 120 or so that Electron has room for. A test's threads cannot collect those that earlier tests left on this one. */
const MOST_LEFT_MEMORIES = 40;

// This file runs again for each test file of a process.
if (globalThis.newMemories === undefined) {
  globalThis.newMemories = 0;
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct(Memory, args) {
      globalThis.newMemories++;
      return new Memory(...args);
    },
  });
}

beforeEach(async () => {
  if (globalThis.newMemories <= MOST_LEFT_MEMORIES) return;
  globalThis.newMemories = 0;
  // Not at the top, since load-sim.ts comes after this file.
  const { collectGarbage } = await import('../../sim/jobs/garbage.ts');
  collectGarbage('major');
});
