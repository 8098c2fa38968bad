import { getHeapStatistics } from 'node:v8';
import * as fc from 'fast-check';
import { beforeEach } from 'vitest';

// The same cases in every run. Set TEST_SEED to try others.
fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1) });

/** V8's own threshold, which vitest.config.ts lifts. */
const MOST_EXTERNAL_BYTES = 64 * 2 ** 20;

// A thread that lacks room for a world cannot collect those that earlier tests left on this one.
beforeEach(() => {
  if (getHeapStatistics().external_memory > MOST_EXTERNAL_BYTES) globalThis.gc();
});
