import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { restoreSnapshot, saveSnapshot } from '../../sim/core/snapshot.ts';
import { differences, fingerprintOf } from '../../sim/experiments/fingerprint.ts';
import { readPlanFile, writePlanFile } from '../../sim/experiments/plan-file.ts';
import { planFrom } from '../../sim/experiments/read-plan.ts';
import { startAt } from '../../sim/experiments/start.ts';
import { shippedCreatures } from '../../sim/genetics/creatures.ts';
import { formOf, planOf } from '../../sim/host/experiments/plan-form.ts';
import { planFile, rowsOf, SMALL, swept } from '../experiments/support.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { listsOf, run, scratchFolder, worldOf } from '../support/worlds.ts';
import { DEFAULTS, PLANT } from './support.ts';

const ODD_NAMES = ['=1+1', '<b>', '__proto__'];
const box = (strain, left, right) => ({
  brush: 'strain',
  strain,
  shape: 'box',
  solid: true,
  size: 1,
  path: [
    [left, 0],
    [right, 200],
  ],
});
const countsOf = (world) => world.strains.list().map(({ name, count }) => [name, count]);
const chunksOf = (world) => Array.from(saveSnapshot(world), (chunk) => Buffer.from(chunk));

function pedigreesOf({ grid }) {
  const rows = [];
  grid.forEachHead((head) => rows.push([grid.strains.nameAt(head), grid.generationOf(head), grid.youngOf(head)]));
  return rows;
}

/** Runs the world's reference, and keeps by hand what each bot inherits. */
function followedReference(world) {
  const contents = listsOf(world);
  const reference = world.kind.genetics.observe({ setup: world.setup, contents }).world;
  const heads = () => reference.cells.filter((thing) => thing?.is === 'bot');
  const known = new Map(heads().map((bot, index) => [bot, [contents.bots[index].strain, 0, 0]]));
  const births = new Map();
  const { share, addBot, giveBirth } = reference;
  let parent;
  reference.share = (bot, cost) => {
    parent = known.get(bot);
    return share.call(reference, bot, cost);
  };
  reference.addBot = (...args) => {
    const bot = addBot.apply(reference, args);
    known.set(bot, [parent[0], parent[1], 0]);
    return bot;
  };
  reference.giveBirth = (bot, cell, ...rest) => {
    giveBirth.call(reference, bot, cell, ...rest);
    known.get(reference.cells[cell])[1]++;
    parent[2]++;
    births.set(parent[0], (births.get(parent[0]) ?? 0) + 1);
  };
  return { reference, births, pedigrees: () => heads().map((bot) => known.get(bot)) };
}

describe.each([
  ['bots', { sunPace: 0, maxAge: 40, density: 0.2 }, shippedCreatures(DEFAULTS.kind).map(({ genome }) => genome)],
  ['wild', { relief: 0, lakes: 0, density: 0.3, maxAge: 120 }, undefined],
])('in %s', (kind, params, founders) => {
  const scene = { world: kind, width: 24, height: 48, founders, params: { ...params, mutationRate: 0.5 } };
  function named(threads = 1) {
    const world = worldOf(scene, { threads });
    world.plan(box('=1+1', 0, 10)).apply();
    world.plan(box('__proto__', 8, 18)).apply();
    return world;
  }

  it('hands on strain and generation, and counts offspring, as the reference does', () => {
    const world = named(2);
    const { reference, births, pedigrees } = followedReference(world);
    run(world, 70);
    run(reference, 70);
    expect(pedigreesOf(world)).toEqual(pedigrees());
    expect(Math.max(...pedigrees().map(([, generation]) => generation))).toBeGreaterThan(1);
    for (const { name, ...facts } of world.strains.list()) {
      const generations = pedigrees().flatMap(([strain, generation]) => (strain === name ? [generation] : []));
      expect(facts).toMatchObject({
        count: generations.length,
        births: births.get(name),
        generation: generations.reduce((sum, each) => sum + each) / generations.length,
        editedAt: 0,
      });
    }
  });

  it('changes no digest, and goes on from a snapshot as without one', () => {
    const world = run(named(), 60);
    const copy = restoreSnapshot(world.kind, world.setup, chunksOf(world).values(), 1);
    const plain = run(worldOf(scene), 60);
    expect(Buffer.concat(chunksOf(plain)).includes('strains')).toBe(false);
    for (const each of [world, copy, plain]) run(each, 30);
    expect(digestOf(world)).toBe(digestOf(plain));
    expect(pedigreesOf(copy)).toEqual(pedigreesOf(world));
    expect(copy.strains.list()).toEqual(world.strains.list());
    expect(copy.strains.samples()).toEqual(world.strains.samples());
    expect(startAt(copy).identity).toBe(startAt(world).identity);
    expect(startAt(plain).identity).toBe(digestOf(plain));
    expect(startAt(world).identity).not.toBe(digestOf(plain));
  });
});

it('starts a released bot at generation 0 in its own strain, whoever stood there before', () => {
  const world = run(worldOf({ width: 8, height: 8, founders: [{ genome: PLANT, strain: 'old' }] }), 80);
  const everywhere = { size: 64, path: [[4, 4]] };
  world.plan({ brush: 'erase', ...everywhere }).apply();
  world.plan({ brush: 'release', genome: PLANT, strain: ' new ', size: 1, path: [[0, 0]] }).apply();
  world.plan({ brush: 'release', genome: PLANT, ...everywhere }).apply();
  expect(pedigreesOf(world)).toEqual([['new', 0, 0], ...new Array(63).fill([undefined, 0, 0])]);
  expect(countsOf(world).flat()).toEqual(['old', 0, 'new', 1]);
});

it('names a whole genotype from one of its bots, or only the bots of one trade', () => {
  const bots = [PLANT, PLANT.with(40, 1), PLANT].map((genome, x) => ({ x, y: 0, energy: 9, genome }));
  const world = worldOf({ width: 8, height: 8, bots });
  world.plan({ brush: 'strain', strain: 'a', relatives: 'genotype', size: 1, path: [[0, 0]] }).apply();
  expect(listsOf(world).bots.map(({ strain }) => strain)).toEqual(['a', undefined, 'a']);

  const wild = worldOf({ world: 'wild', width: 40, height: 40 });
  const { text, apply } = wild.plan({ ...box('herd', 0, 39), trade: 'grazer' });
  apply();
  const { grazers } = wild.stats();
  expect([text, ...countsOf(wild)[0]]).toEqual([`Named ${grazers} grazers: herd`, 'herd', grazers]);
});

it('keeps a bounded history of counts, from the first tick to the present', () => {
  const world = run(worldOf({ width: 8, height: 8, founders: [{ genome: PLANT, strain: 'a' }] }), 1500);
  const samples = world.strains.samples();
  expect(samples.length).toBeLessThanOrEqual(401);
  expect([samples[0].tick, samples.at(-1).tick]).toEqual([0, 1500]);
  expect(samples.every(({ counts, population }) => counts[0] === population)).toBe(true);
});

it.each([
  ['', "founders[0].strain: A strain's name cannot be empty."],
  ['  ', 'cannot be empty'],
  [7, 'must be text, not 7'],
  ['a\nb', 'line break'],
  ['x'.repeat(61), '60 characters at most'],
])('refuses the name %j', (strain, message) => {
  expect(() => worldOf({ width: 8, height: 8, founders: [{ genome: PLANT, strain }] })).toThrow(message);
});

it('holds 255 strains, and says so of the next', () => {
  const founders = Array.from({ length: 256 }, (_, index) => ({ genome: PLANT, strain: `${index}`.padEnd(60, 'é') }));
  const scene = { width: 16, height: 16, changes: [{ tick: 1, release: { genome: PLANT, count: 1, strain: 'late' } }] };
  expect(() => worldOf({ ...scene, founders })).toThrow('255 strains at most');
  const world = run(worldOf({ ...scene, founders: founders.slice(1) }), 1);
  expect(world.calendar.made[0].text).toBe('released 1 bot with no strain, since a world holds only 255');
  expect(() => world.plan(box('late', 0, 15))).toThrow('no room for "late"');
});

it('keeps odd names as text through a scene, a world file, a picture and a table', async () => {
  const at = scratchFolder();
  const bots = ODD_NAMES.map((strain, y) => ({ x: 0, y: 2 * y, energy: y ? 100 : 1, genome: y ? PLANT : [], strain }));
  writeFileSync(at('in.json'), JSON.stringify({ world: 'bots', width: 8, height: 8, seed: 1, bots }));
  const outputs = ['out.vivarium', 'out.png', 'out.json'].flatMap((name) => ['--out', at(name)]);
  const { strains, stats } = await commandJson('run', at('in.json'), '--ticks', 30, ...outputs);
  const counts = Object.entries(strains);
  expect(counts.map(([name]) => name)).toEqual(ODD_NAMES);
  expect([counts[0][1], counts[1][1] + counts[2][1]]).toEqual([0, stats.population]);
  const reread = async (name) => Object.entries((await commandJson('run', at(name), '--ticks', 0)).strains);
  expect(await reread('out.vivarium')).toEqual(counts);
  expect(await reread('out.png')).toEqual(counts);
  expect(await reread('out.json')).toEqual(counts.slice(1));

  await command('export', at('out.vivarium'), '--what', 'strains', '--out', at('strains.csv'));
  expect(readFileSync(at('strains.csv'), 'utf8')).toMatch(/^tick,strain,count,births,generation\n0,'=1\+1,1,0,0\n/);
  const rows = rowsOf(at('strains.csv'));
  expect(rows).toHaveLength(31 * 3);
  expect(rows.slice(-3).map(({ count }) => Number(count))).toEqual(counts.map(([, count]) => count));
});

describe('in a plan', () => {
  const changes = [
    { tick: 5, release: { genome: PLANT, count: 4, strain: 'Late' } },
    { tick: 12, kill: { share: 1 } },
  ];
  const stop = [{ when: 'Strain.late', atMost: 0 }];

  it('has a column for each strain, measures it, and stops a run once it has died out', async () => {
    const at = scratchFolder();
    const founders = [{ genome: PLANT, strain: '=1+1' }];
    planFile(at('start.json'), { world: 'bots', width: 16, height: 16, params: { density: 0.1 }, founders });
    const measures = {
      arrived: { first: 'strain.Late', above: 0 },
      share: { max: 'strain.=1+1', per: 'population' },
    };
    await swept(at('out'), { from: 'start.json', ticks: 40, seeds: 1, changes, measures, stop, keep: { series: 5 } });
    expect(rowsOf(at('out/results.csv'))).toMatchObject([
      { tick: '12', 'strain.=1+1': '0', 'strain.Late': '0', arrived: '5', share: '1' },
    ]);
    expect(rowsOf(at('out/series.csv')).map((row) => row['strain.Late'])).toEqual(['0', '4', expect.any(String)]);
  });

  it('writes stop back, and tells plans apart by it', () => {
    const at = scratchFolder();
    const plan = planFrom({ ...SMALL, changes, stop }, null);
    const plain = planFrom({ ...SMALL, changes }, null);
    writePlanFile(at('plan.json'), plan);
    expect(readPlanFile(at('plan.json'))).toEqual(plan);
    expect(planOf(formOf(plan, null), null)).toEqual(plan);
    expect(differences(plan, fingerprintOf(plain))).toBe('stop');
    expect(differences(plain, fingerprintOf(plan))).toBe('stop');
  });

  it.each([
    [{ stop }, 'counts a strain, but neither'],
    [{ changes, stop: [{ when: 'strain.lata', above: 1 }] }, 'Unknown strain "lata". Did you mean Late?'],
    [{ stop: stop[0] }, 'stop must be a list'],
    [{ stop: [{ when: 'population' }] }, 'Entry 1 of stop: It needs one threshold'],
    [{ stop: [{ atMost: 0 }] }, 'when is missing'],
  ])('refuses %j', (more, message) => {
    expect(() => planFrom({ ...SMALL, ...more }, null)).toThrow(message);
  });
});
