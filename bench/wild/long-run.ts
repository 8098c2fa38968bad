// What becomes of a wild world with the default parameters in a million ticks.
import { formatCount } from '../../sim/core/numbers.ts';
import type { Stats } from '../../sim/core/world.ts';
import { largestBody } from '../../sim/worlds/wild/bodies.ts';
import type { WildEngine } from '../../sim/worlds/wild/engine.ts';
import { newWild, runTo } from './support.ts';

const SEEDS: readonly number[] = [3001, 3002, 3003];
/** Under half of the default area, which brings a seed down to about half an hour. */
const SIZE = { width: 256, height: 144 };
const LAST_TICK = 1_000_000;
const STRETCH_TICKS = 50_000;
const SAMPLE_TICKS = 1000;

/** Runs one stretch, and tells the range of its samples. */
export function runStretch(world: WildEngine): string {
  const samples: Stats[] = [];
  for (let ticks = 0; ticks < STRETCH_TICKS; ticks += SAMPLE_TICKS) {
    const { plants, grazers, hunters, wood, spikes } = runTo(world, world.setup.tick + SAMPLE_TICKS).stats();
    samples.push({ plants, grazers, hunters, wood, spikes, 'largest body': largestBody(world.grid).length });
  }
  const ranges = Object.keys(samples[0]).map((name) => {
    const values = samples.map((sample) => sample[name]);
    return `${name} ${formatCount(Math.min(...values))}–${formatCount(Math.max(...values))}`;
  });
  return `Seed ${world.setup.seed}, up to tick ${formatCount(world.setup.tick)}: ${ranges.join('; ')}`;
}

export function longRun(): void {
  for (const seed of SEEDS) {
    const world = newWild({ seed, size: SIZE });
    while (world.setup.tick < LAST_TICK) console.log(runStretch(world));
    world.dispose();
  }
}
