// Whether each preset of the wild shows what its words say, against a control that lacks the cause.
import type { Params } from '../../sim/core/params.ts';
import { mix } from '../../sim/core/random.ts';
import { percent } from '../../sim/core/words.ts';
import type { WildEngine } from '../../sim/worlds/wild/engine.ts';
import { islandAt } from '../../sim/worlds/wild/islands.ts';
import type { WildBot } from '../../sim/worlds/wild/scene.ts';
import { botsOf, differingGenes, type Finding, mean, newWild, ofTrade, runTo } from './support.ts';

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

const THORNS_TICKS = 6000;

export function thorns(seed: number, params: Params = {}): Finding {
  const [guarded, control] = [params, { ...params, spikeGuard: 0 }].map((each) =>
    measured({ seed, preset: 'thorns', params: each }, THORNS_TICKS, (world) => world.stats()),
  );
  const perPlant = ({ spikes, plants }: typeof control): number => spikes / plants;
  return {
    figures: {
      'spikes to a plant': perPlant(guarded).toFixed(2),
      'where they guard nothing': perPlant(control).toFixed(2),
      grazers: guarded.grazers,
      'grazers there': control.grazers,
    },
    claims: {
      'thorns spread, and grazers live on':
        perPlant(guarded) >= Math.max(0.25, 2 * perPlant(control)) && guarded.grazers >= 500,
    },
  };
}

/** The row that has a tenth of them to its north. */
const northernEdge = (bots: readonly WildBot[]): number => bots[Math.floor(bots.length / 10)]?.y ?? Number.NaN;

/** How many rows farther south the tree line and the herds' edge lie in the second winter than in the summers beside it. */
function retreat(seed: number, params: Params): number[] {
  const world = newWild({ seed, preset: 'seasons', params });
  const { year } = world.setup.params;
  const [before, winter, after] = [1, 1.5, 2].map((years) => {
    const bots = botsOf(runTo(world, years * year));
    return [northernEdge(bots.filter(({ wood }) => wood)), northernEdge(ofTrade('grazer', bots))];
  });
  world.dispose();
  return winter.map((row, index) => row - Math.max(before[index], after[index]));
}

export function seasons(seed: number, params: Params = {}): Finding {
  const [trees, herds] = retreat(seed, params);
  const control = retreat(seed, { ...params, winter: 0 });
  return {
    figures: { 'rows that the trees retreat': trees, 'the herds': herds, 'with no winter': control.join(' and ') },
    claims: { 'the tree line and the herds follow the year': Math.min(trees, herds) >= 20 },
  };
}

const ARCHIPELAGO_TICKS = 4000;
const PAIRS = 20_000;

/** The mean number of genes in which two plants differ, between plots over that within one. */
function divergence(world: WildEngine): number {
  const plants = ofTrade('plant', botsOf(world));
  const pairs = Array.from({ length: PAIRS }, (_, index) =>
    [2 * index, 2 * index + 1].map((at) => plants[(mix(at + 1) >>> 0) % plants.length]),
  );
  const meanWhere = (isApart: boolean): number =>
    mean(
      pairs
        .filter(([a, b]) => (islandAt(world.setup, a) !== islandAt(world.setup, b)) === isApart)
        .map(([a, b]) => differingGenes(a, b)),
    );
  return meanWhere(true) / meanWhere(false);
}

export function archipelago(seed: number): Finding {
  const [apart, params] = measured(
    { seed, preset: 'archipelago' },
    ARCHIPELAGO_TICKS,
    (world) => [divergence(world), world.setup.params] as const,
  );
  const joined = measured({ seed, params }, ARCHIPELAGO_TICKS, divergence);
  return {
    figures: { 'difference between islands over that within': apart.toFixed(2), 'with no sea': joined.toFixed(2) },
    claims: { 'islands go their own ways': apart >= 1.5 && apart > joined },
  };
}
