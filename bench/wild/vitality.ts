// Whether the default wild world lives: its food web, bodies, movement, recovery and adaptation.

import type { Params } from '../../sim/core/params.ts';
import { draw, mix, streamOf } from '../../sim/core/random.ts';
import { percent } from '../../sim/core/words.ts';
import { largestBody } from '../../sim/worlds/wild/bodies.ts';
import type { WildEngine } from '../../sim/worlds/wild/engine.ts';
import { FOUNDERS } from '../../sim/worlds/wild/founders.ts';
import type { WildBot } from '../../sim/worlds/wild/scene.ts';
import { FLAVOUR_GENE, PALATE_GENE, tradeOf } from '../../sim/worlds/wild/traits.ts';
import type { Finding } from '../seeds.ts';
import { botsOf, mean, newWild, ofTrade, runTo, withBots } from './support.ts';

const FIRST_SAMPLE = 2000;
const LAST_SAMPLE = 50_000;
const SAMPLE_TICKS = 1000;
const CULL_TICK = 5000;
const CULLED_PER_CENT = 97;
const SWAP_TICK = 10_000;
/** What a population gets to recover in, and a line to lose in. */
const TRIAL_TICKS = 2000;
const PLANTS_TRACED = 500;

/** The ticks until a trade is back to half of its number after the cull, or null. */
function ticksToRecover(world: WildEngine, trade: 'grazer' | 'hunter'): number | null {
  const stat = `${trade}s`;
  const cull = streamOf(world.setup.seed, CULL_TICK, 0);
  const isSpared = ({ genome }: WildBot, index: number): boolean =>
    tradeOf(genome) !== trade || draw(cull, index) % 100 >= CULLED_PER_CENT;
  const culled = withBots(world, botsOf(world).filter(isSpared));
  let ticks = 0;
  for (; ticks <= TRIAL_TICKS && 2 * culled.stats()[stat] < world.stats()[stat]; ticks++) culled.step();
  culled.dispose();
  return ticks <= TRIAL_TICKS ? ticks : null;
}

/** Whole clones, taken in a random order until they hold half of the plants. */
function halfOfPlants(bots: readonly WildBot[]): Set<WildBot> {
  const plants = ofTrade('plant', bots);
  const hashOf = ({ genome }: WildBot): number => genome.reduce((hash, gene) => mix(hash + gene + 1), 0);
  const clones = [...Map.groupBy(plants, hashOf)].sort(([a], [b]) => a - b);
  const half = new Set<WildBot>();
  for (const [, clone] of clones) if (2 * half.size < plants.length) for (const plant of clone) half.add(plant);
  return half;
}

/** Wood becomes a shrub, and the rest grass. Each keeps its flavour, so that only the program differs. */
function asFounder(plant: WildBot): WildBot {
  const { genome } = FOUNDERS[plant.wood ? 'shrub' : 'grass'];
  const kept = [FLAVOUR_GENE, PALATE_GENE];
  return { ...plant, pointer: 0, genome: genome.map((gene, at) => (kept.includes(at) ? plant.genome[at] : gene)) };
}

/** The share of the plants that descend from the changed half, after the trial. */
function shareOfLine(world: WildEngine, change: (plant: WildBot) => WildBot): number {
  const before = botsOf(world);
  const half = halfOfPlants(before);
  const line = new Set(Array.from(half, (plant) => change(plant).genome.join()));
  const trial = withBots(
    world,
    before.map((bot) => (half.has(bot) ? change(bot) : bot)),
  );
  const plants = ofTrade('plant', botsOf(runTo(trial, SWAP_TICK + TRIAL_TICKS)));
  const stride = Math.ceil(plants.length / PLANTS_TRACED);
  const inLine = plants
    .filter((_, index) => index % stride === 0)
    .map((plant) => {
      trial.select(plant, 0);
      return Number(line.has(String(trial.genealogy.ancestors().at(-1)?.genome)));
    });
  trial.dispose();
  return mean(inLine);
}

export function vitality(seed: number, params: Params = {}): Finding {
  const world = newWild({ seed, params });
  const samples: { hunters: number; woodShare: number; moving: number; body: number }[] = [];
  const fewest = { plants: Number.POSITIVE_INFINITY, grazers: Number.POSITIVE_INFINITY };
  let recovery: (number | null)[] = [];
  let lines: number[] = [];
  while (world.setup.tick < LAST_SAMPLE) {
    const before = world.stats();
    world.step();
    const { tick } = world.setup;
    const { plants, grazers, hunters, wood, moves } = world.stats();
    fewest.plants = Math.min(fewest.plants, plants);
    fewest.grazers = Math.min(fewest.grazers, grazers);
    if (tick < FIRST_SAMPLE || tick % SAMPLE_TICKS !== 0) continue;
    const moving = moves / Math.max(1, before.grazers + before.hunters);
    samples.push({ hunters, woodShare: wood / plants, moving, body: largestBody(world.grid).length });
    if (tick === CULL_TICK) recovery = [ticksToRecover(world, 'grazer'), ticksToRecover(world, 'hunter')];
    if (tick === SWAP_TICK) lines = [shareOfLine(world, asFounder), shareOfLine(world, (plant) => plant)];
  }
  world.dispose();

  const withHunters = mean(samples.map(({ hunters }) => Number(hunters >= 50)));
  const woodShares = samples.map(({ woodShare }) => woodShare);
  const withBoth = mean(woodShares.map((share) => Number(share >= 0.15 && share <= 0.9)));
  const body = Math.max(...samples.map((sample) => sample.body));
  const moving = mean(samples.map((sample) => sample.moving));
  return {
    figures: {
      'fewest plants': fewest.plants,
      'fewest grazers': fewest.grazers,
      'fewest hunters in a sample': Math.min(...samples.map(({ hunters }) => hunters)),
      wood: `${percent(Math.min(...woodShares))} to ${percent(Math.max(...woodShares))}`,
      'samples with both wood and grass': percent(withBoth),
      'largest body': body,
      'moves to a turn of an animal': percent(moving),
      'ticks for grazers and hunters to recover': recovery.map((ticks) => ticks ?? 'never').join(' and '),
      'the founders’ line': percent(lines[0]),
      'the same half, unchanged': percent(lines[1]),
    },
    claims: {
      'a food web': fewest.plants > 0 && fewest.grazers > 0 && withHunters >= 0.9,
      'bodies and grass': withBoth >= 0.9 && body >= 50,
      movement: moving >= 0.25,
      recovery: recovery.every((ticks) => ticks !== null),
      adaptation: lines[0] < 0.2,
    },
  };
}
