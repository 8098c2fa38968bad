// Whether each preset of the wild shows what its words say, against a control that lacks the cause.
import type { Params } from '../../sim/core/params.ts';
import { percent } from '../../sim/core/words.ts';
import type { Stats } from '../../sim/core/world.ts';
import type { WildEngine } from '../../sim/worlds/wild/engine.ts';
import { islandAt } from '../../sim/worlds/wild/islands.ts';
import type { WildBot } from '../../sim/worlds/wild/scene.ts';
import type { Finding } from '../seeds.ts';
import { divergence } from './divergence.ts';
import { botsOf, mean, newWild, ofTrade, runTo } from './support.ts';

/** Runs a new world to a tick, measures it, and ends it. */
function measured<Result>(
  options: Parameters<typeof newWild>[0],
  tick: number,
  measure: (world: WildEngine) => Result,
): Result {
  const world = runTo(newWild(options), tick);
  const result = measure(world);
  world.dispose();
  return result;
}

export function savanna(seed: number): Finding {
  return measured({ seed }, 2000, (world) => {
    const { ground } = world.layers;
    const plants = ofTrade('plant', botsOf(world));
    const woodOn = (isThere: (value: number) => boolean): number =>
      mean(plants.filter(({ x, y }) => isThere(ground.row(y)[x])).map(({ wood }) => Number(wood)));
    const bright = woodOn((value) => value > 120);
    const dim = woodOn((value) => value < 70);
    const { grazers, hunters } = world.stats();
    return {
      figures: { 'wood on bright ground': percent(bright), 'on dim ground': percent(dim), grazers, hunters },
      claims: {
        'forest on the bright, grass on the dim, and both trades':
          bright > 0.5 && dim < 0.5 && Math.min(grazers, hunters) >= 50,
      },
    };
  });
}

const GENESIS_TICKS = 10_000;

/** Without mutation neither can arise, so there is no control to run. */
export function genesis(seed: number): Finding {
  const world = newWild({ seed, preset: 'genesis' });
  let forestAt: number | null = null;
  let huntersAt: number | null = null;
  while (world.setup.tick < GENESIS_TICKS && (forestAt === null || huntersAt === null)) {
    const { plants, wood, hunters } = runTo(world, world.setup.tick + 100).stats();
    if (wood >= 0.15 * plants && plants > 0) forestAt ??= world.setup.tick;
    if (hunters >= 50) huntersAt ??= world.setup.tick;
  }
  world.dispose();
  return {
    figures: { '15% wood at tick': forestAt ?? 'never', '50 hunters at tick': huntersAt ?? 'never' },
    claims: { 'forests and hunters evolve': forestAt !== null && huntersAt !== null },
  };
}

const THORNS_TICKS = 5000;
const ARMED = 0.15;

export function thorns(seed: number, params: Params = {}): Finding {
  const statsWith = (each: Params): Stats =>
    measured({ seed, preset: 'thorns', params: each }, THORNS_TICKS, (world) => world.stats());
  const perPlant = ({ spikes, plants }: Stats): number => spikes / plants;
  const guarded = statsWith(params);
  const control = statsWith({ ...params, spikeGuard: 0 });
  return {
    figures: {
      'spikes to a plant': perPlant(guarded).toFixed(2),
      'where they guard nothing': perPlant(control).toFixed(2),
      grazers: guarded.grazers,
      'grazers there': control.grazers,
    },
    claims: {
      'thorns spread': perPlant(guarded) >= Math.max(ARMED, perPlant(control)),
      'the herds pay, and live on': guarded.grazers < control.grazers && guarded.grazers >= 500,
    },
  };
}

/** The row that has a tenth of them to its north. */
const northernEdge = (bots: readonly WildBot[]): number => bots[Math.floor(bots.length / 10)]?.y ?? Number.NaN;

/** In eighths of a year, from each solstice. The summers lie on both sides of the winter, which cancels a trend. */
const SAMPLES = { summer: [8, 9, 15, 16], winter: [12, 13] };

/** How many rows the tree line retreats in winter, and how many times more grazers the northern quarter has in summer. */
function swings(seed: number, params: Params): { trees: number; herds: number } {
  const world = newWild({ seed, preset: 'seasons', params });
  const {
    height,
    params: { year },
  } = world.setup;
  const samples = Object.values(SAMPLES)
    .flat()
    .sort((a, b) => a - b)
    .map((eighth) => {
      const bots = botsOf(runTo(world, (eighth * year) / 8));
      const grazers = ofTrade('grazer', bots).filter(({ y }) => 4 * y < height).length;
      return { eighth, treeLine: northernEdge(bots.filter(({ wood }) => wood)), grazers };
    });
  world.dispose();
  const meanIn = (season: keyof typeof SAMPLES, what: 'treeLine' | 'grazers'): number =>
    mean(samples.filter(({ eighth }) => SAMPLES[season].includes(eighth)).map((sample) => sample[what]));
  return {
    trees: meanIn('winter', 'treeLine') - meanIn('summer', 'treeLine'),
    herds: meanIn('summer', 'grazers') / meanIn('winter', 'grazers'),
  };
}

export function seasons(seed: number, params: Params = {}): Finding {
  const { trees, herds } = swings(seed, params);
  const control = swings(seed, { ...params, winter: 0 });
  return {
    figures: {
      'rows that the trees retreat': trees.toFixed(0),
      'grazers in the north, summer over winter': herds.toFixed(1),
      'with no winter': `${control.trees.toFixed(0)} and ${control.herds.toFixed(1)}`,
    },
    claims: { 'the tree line and the herds follow the year': trees >= 10 && herds >= 1.5 },
  };
}

const ARCHIPELAGO_TICKS = 4000;
export function archipelago(seed: number): Finding {
  const betweenIslands = (world: WildEngine): number => divergence(world, (place) => islandAt(world.setup, place));
  const world = runTo(newWild({ seed, preset: 'archipelago' }), ARCHIPELAGO_TICKS);
  const apart = betweenIslands(world);
  world.dispose();
  const joined = measured({ seed, params: world.setup.params }, ARCHIPELAGO_TICKS, betweenIslands);
  return {
    figures: { 'difference between islands over that within': apart.toFixed(2), 'with no sea': joined.toFixed(2) },
    claims: { 'islands go their own ways': apart >= 1.25 && apart > joined },
  };
}
