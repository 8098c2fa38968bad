// Whether each scene with a calendar does what its paragraph says, against a control.
import type { World } from '../sim/core/world.ts';
import { SUN_FAILS } from '../sim/worlds/bots/scenes.ts';
import type { WildEngine } from '../sim/worlds/wild/engine.ts';
import { HUNTERS, STRAIT } from '../sim/worlds/wild/scenes.ts';
import { type Finding, reportSeeds } from './seeds.ts';
import { type Benchmarks, evolved } from './support.ts';
import { divergence } from './wild/divergence.ts';
import { mean, newWild, runTo } from './wild/support.ts';

function withEmptyCalendar(world: WildEngine): WildEngine {
  world.calendar.plan({ add: [], remove: world.calendar.pending })();
  return world;
}

const MIXING_TICKS = 3000;
/** From the middle of the strait. Farther plants would differ by their distance alone. */
const SHORE_CELLS = 40;

export function strait(seed: number): Finding {
  const betweenShoresAt = (world: WildEngine, tick: number): number =>
    divergence(runTo(world, tick), ({ x }) =>
      Math.abs(x - world.setup.width / 2) > SHORE_CELLS ? null : Number(2 * x < world.setup.width),
    );
  const world = newWild({ seed, preset: 'strait' });
  const control = withEmptyCalendar(newWild({ seed, preset: 'strait' }));
  const parted = betweenShoresAt(world, STRAIT.closes);
  const rejoined = betweenShoresAt(world, STRAIT.closes + MIXING_TICKS);
  const neverParted = betweenShoresAt(control, STRAIT.closes);
  for (const each of [world, control]) each.dispose();
  return {
    figures: {
      'difference between the shores over that within': parted.toFixed(2),
      'with no strait': neverParted.toFixed(2),
      'after they have joined': rejoined.toFixed(2),
    },
    claims: { 'the shores grow apart': parted > neverParted, 'the difference fades': rejoined - 1 < (parted - 1) / 2 },
  };
}

/** What a world must outlast the fall by. */
const TICKS_AFTER_FALL = 2000;
const SUDDEN_TICKS = 50;

export function twilight(seed: number): Finding {
  const afterFall = (over: number): World => {
    const world = evolved('bots', { seed, preset: 'twilight' }, 0);
    world.calendar?.plan({ add: [{ ...SUN_FAILS, over }], remove: [SUN_FAILS] })();
    runTo(world, SUN_FAILS.tick + over + TICKS_AFTER_FALL).dispose();
    return world;
  };
  const slow = afterFall(SUN_FAILS.over).stats();
  const sudden = afterFall(SUDDEN_TICKS).stats();
  return {
    figures: {
      'bots after a slow fall': slow.population,
      'with organs': slow.organBearers,
      'after a sudden one': sudden.population,
    },
    claims: { 'life survives a slow fall': slow.population > 0, 'and not a sudden one': sudden.population === 0 },
  };
}

const AVERAGED_TICKS = 500;
const REGROWTH_TICKS = 2000;

export function cascade(seed: number): Finding {
  const meansUpTo = (world: World, tick: number): { leaves: number; wood: number } => {
    runTo(world, tick - AVERAGED_TICKS);
    const samples = Array.from({ length: AVERAGED_TICKS }, () => runTo(world, world.setup.tick + 1).stats());
    return { leaves: mean(samples.map(({ leaves }) => leaves)), wood: mean(samples.map(({ wood }) => wood)) };
  };
  const world = newWild({ seed, preset: 'cascade' });
  const control = withEmptyCalendar(newWild({ seed, preset: 'cascade' }));
  const without = meansUpTo(world, HUNTERS.back - 1);
  const back = meansUpTo(world, HUNTERS.back + REGROWTH_TICKS);
  const kept = meansUpTo(control, HUNTERS.back - 1);
  for (const each of [world, control]) each.dispose();
  const told = ({ leaves, wood }: typeof kept): string => `${leaves.toFixed(0)} and ${wood.toFixed(0)}`;
  return {
    figures: { 'leaves and wood with hunters': told(kept), without: told(without), 'after their return': told(back) },
    claims: {
      'half of the leaves go, and the forest': 2 * without.leaves <= kept.leaves && 4 * without.wood <= kept.wood,
      'the land greens again': back.leaves >= 1.25 * without.leaves,
    },
  };
}

export const sceneBenchmarks: Benchmarks = Object.fromEntries(
  Object.entries({ strait, twilight, cascade }).map(([name, measure]) => [`scene-${name}`, () => reportSeeds(measure)]),
);
