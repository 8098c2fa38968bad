import { memoryOf } from '../memory.ts';
import { reportSeeds } from '../seeds.ts';
import type { Benchmarks } from '../support.ts';
import { longRun } from './long-run.ts';
import { archipelago, genesis, savanna, seasons, thorns } from './presets.ts';
import { vitality } from './vitality.ts';

/** By then the plants have filled the land. */
const FILLED_TICK = 400;

const OVER_SEEDS = { vitality, savanna, genesis, thorns, seasons, archipelago };

export const wildBenchmarks: Benchmarks = {
  'wild-memory': () => memoryOf('wild', FILLED_TICK),
  'wild-long-run': longRun,
  ...Object.fromEntries(
    Object.entries(OVER_SEEDS).map(([name, measure]) => [`wild-${name}`, () => reportSeeds(measure)]),
  ),
};
