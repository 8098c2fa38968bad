// Whether the diary dates a novelty to its origin, and keeps quiet about chance.

import { ERA, type WorldEvent } from '../sim/core/events.ts';
import { below, draw, happens, oddsOf, streamOf } from '../sim/core/random.ts';
import { createWorld } from '../sim/core/setup.ts';
import { finish } from '../sim/core/steps.ts';
import { Chronicle } from '../sim/genetics/chronicle/chronicle.ts';
import { Inspection } from '../sim/genetics/chronicle/look.ts';
import type { Families } from '../sim/genetics/descent/families.ts';
import { GENES } from '../sim/genetics/genome.ts';
import type { Grid } from '../sim/genetics/grid/grid.ts';
import { HEADER } from '../sim/genetics/grid/layout.ts';
import { botsSubject } from '../sim/worlds/bots/chronicle.ts';
import { Gene, OrganGene } from '../sim/worlds/bots/commands.ts';
import type { BotsEngine } from '../sim/worlds/bots/engine.ts';
import { bots } from '../sim/worlds/bots/index.ts';
import { type Finding, reportSeeds } from './seeds.ts';
import type { Benchmarks } from './support.ts';

type Told = WorldEvent & { readonly tick: number };

const MEADOW = { width: 96, height: 54 };
const MEADOW_TICKS = 6000;
/** A novelty has lasted if it is still at half of the share that it needs, this long after it was told. */
const LATER_TICKS = 1000;
const LASTING_SHARE = 0.025;
const SHAM_SHARES: readonly number[] = [0.06, 0.15, 0.3];

/** Evolved meadows, watched also for sham traits, which fall on a bot by a throw of dice. */
function inMeadow(seed: number): Finding {
  const world = createWorld({ kind: bots }, { seed, size: MEADOW }, 1) as BotsEngine;
  const { grid } = world;
  const subject = botsSubject(grid, world.setup);
  const novelties = SHAM_SHARES.map((share, index) => ({
    ...subject.novelties[0],
    name: `sham ${share}`,
    has: (head: number) => happens(streamOf(seed, world.setup.tick, index), head, oddsOf(share)),
  }));
  const families: Families = Reflect.get(world, 'families');
  // So that it keeps notes of its own.
  const history = { ...families.history, chronicle: undefined, told: {} };
  const control = new Chronicle(Object.create(families, { history: { value: history } }), { ...subject, novelties }, 0);
  const told: Told[] = [];
  let shams = 0;
  let lasted = 0;
  while (world.setup.tick < MEADOW_TICKS + LATER_TICKS) {
    world.step();
    const { tick } = world.setup;
    shams += finish(control.survey(tick, [])).filter(({ kind }) => kind.startsWith('sham')).length;
    for (const { name, has } of subject.novelties) {
      const event = world.events().find(({ kind }) => kind === name);
      if (event && tick <= MEADOW_TICKS) told.push({ ...event, tick });
      if (!told.some((each) => each.kind === name && each.tick === tick - LATER_TICKS)) continue;
      let bearers = 0;
      const look = finish(Inspection.take(families, tick));
      grid.forEachHead((head) => has(head, look) && bearers++);
      lasted += Number(bearers >= grid.population * LASTING_SHARE);
    }
  }
  world.dispose();
  return {
    figures: { told: told.map(({ kind, began, tick }) => `${kind} ${began} (at ${tick})`).join(', '), lasted, shams },
    claims: { 'no sham trait is told': shams === 0, 'each novelty lasts': lasted === told.length },
  };
}

const PLANTED = { width: 48, height: 40 };
const PLANTED_PARAMS = {
  edges: 'torus',
  sunTop: 6,
  sunBottom: 6,
  shade: 12,
  sunPace: 0,
  foodRain: 0,
  rotTicks: 2,
  maxAge: 60,
  mutationRate: 0,
};
/** It jumps over a leaf's genes, and then basks and breeds for ever. With `grow` as its first gene it has that leaf. */
const PROGRAM = [
  9,
  OrganGene.photosynthesise,
  7,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  Gene.photosynthesise,
  Gene.photosynthesise,
  Gene.breed,
  2,
  1,
  59,
];
const FOUNDER = Array.from({ length: GENES }, (_, position) => PROGRAM[position] ?? 0);
export const LEAF_MUTATION = { position: 0, gene: Gene.grow };
const UNREAD_MUTATION = { position: 40, gene: Gene.grow };
const PLANTED_TICKS = 2000;

/** Without mutation, but for one that is planted from `tick` on, and again whenever its line has died out. */
export function plantedWorld(
  seed: number,
  tick: number,
  { position, gene }: typeof LEAF_MUTATION,
): { readonly plantedAt: number; readonly told: readonly Told[] } {
  const scene = { kind: bots, contents: { founders: [FOUNDER] } };
  const world = createWorld(scene, { seed, size: PLANTED, params: PLANTED_PARAMS }, 1) as BotsEngine;
  const { grid } = world;
  const told: Told[] = [];
  let plantedAt = tick;
  while (world.setup.tick < tick + PLANTED_TICKS) {
    world.step();
    const now = world.setup.tick;
    told.push(...world.events().map((event) => ({ ...event, tick: now })));
    if (now < tick || world.stats().genotypes > 1 || (now > tick && hasMutants(grid, position, gene))) continue;
    const heads: number[] = [];
    grid.forEachHead((head) => heads.push(head));
    // The kernel dates a new genotype to the end of the tick that it is in.
    grid.set(HEADER.TICK, now - 1);
    grid.kernel.changeGene(heads[below(draw(streamOf(seed, now, 0), 0), heads.length)], position, gene, 0);
    plantedAt = now;
  }
  world.dispose();
  return { plantedAt, told: told.filter(({ began, kind }) => began !== undefined && kind !== ERA.name) };
}

function hasMutants(grid: Grid, position: number, gene: number): boolean {
  let found = false;
  grid.forEachHead((head) => {
    found ||= grid.bytes[grid.genotypeOf(head) + position] === gene;
  });
  return found;
}

const MOST_TICKS_OFF = 100;

function planted(seed: number): Finding {
  const tick = 1000 + below(draw(streamOf(seed, 0, 0), 0), 250);
  const { plantedAt, told } = plantedWorld(seed, tick, LEAF_MUTATION);
  const organs = told.find(({ kind }) => kind === 'organs');
  const control = plantedWorld(seed, tick, UNREAD_MUTATION).told;
  return {
    figures: { planted: plantedAt, dated: organs?.began ?? 'never', confirmed: organs?.tick ?? 'never' },
    claims: {
      [`a leaf is dated within ${MOST_TICKS_OFF} ticks`]: Math.abs((organs?.began ?? 0) - plantedAt) <= MOST_TICKS_OFF,
      'an unread gene is no novelty': control.length === 0,
    },
  };
}

export const diaryBenchmarks: Benchmarks = {
  'diary-planted': () => reportSeeds(planted),
  'diary-chance': () => reportSeeds(inMeadow),
};
