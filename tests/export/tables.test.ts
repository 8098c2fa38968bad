// @module-tag slow
import { readFileSync } from 'node:fs';
import { parse } from 'newick-js';
import { expect, it, onTestFinished } from 'vitest';
import { EvolutionMeter } from '../../sim/genetics/evolution.ts';
import { conditionsOf } from '../../sim/genetics/genetics.ts';
import { open } from '../../sim/index.ts';
import { kindNamed } from '../../sim/worlds/registry.ts';
import { command } from '../support/in-process-cli.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { CALM } from '../worlds/bots/support.ts';

const filled = (...genes) => [...genes, ...Array(64 - genes.length).fill(0)];
/** It basks, breeds and jumps back to the start. */
const BASKER = filled(20, 30, 2, 61, 60);
const LIVELY = {
  world: 'bots',
  seed: 1,
  width: 32,
  height: 24,
  params: { sunBottom: 16, sunPace: 0, mutationRate: 0.6, density: 0.3 },
};
const TICKS = 400;

async function opened(source) {
  const world = await open(source);
  // A snapshot that cannot be read is only a warning, since replay gives the same table.
  const warnings = [];
  const note = ({ name, message }) => name === 'Vivarium' && warnings.push(message);
  process.on('warning', note);
  onTestFinished(async () => {
    world.close();
    await new Promise(setImmediate);
    process.off('warning', note);
    expect(warnings).toEqual([]);
  });
  return world;
}

/** The plain reference: each genotype's parent is read in the tick of its birth, before anything can be pruned. */
function watched(scene, ticks) {
  const world = worldOf(scene);
  const { tree } = world.families;
  const all = new Map();
  const keyOf = (genotype) => JSON.stringify(tree.originOf(genotype));
  return Array.from({ length: ticks + 1 }, (_, tick) => {
    run(world, tick - world.setup.tick);
    const living = [];
    tree.creatures.forEachHead((head) => {
      const genotype = tree.creatures.genotypeOf(head);
      const key = keyOf(genotype);
      const above = tree.parentOf(genotype);
      if (!all.has(key)) all.set(key, { ...tree.describe(genotype), parent: above && all.get(keyOf(above)) });
      living.push(all.get(key));
    });
    return living;
  });
}

it('gives the line of descent and the survivors that a watch of every tick gives', async () => {
  const living = watched(LIVELY, TICKS);
  const world = await opened(LIVELY);
  // Each save leaves a snapshot, so the line has to be traced across several.
  for (const _ of [1, 2, 3, 4]) {
    world.step(TICKS / 4);
    await world.save(scratchFolder()('a.vivarium'));
  }
  const bots = world.table('creatures');
  const index = living[TICKS].reduce((best, each, at, all) => (each.depth > all[best].depth ? at : best), 0);
  const expected = [];
  for (let each = living[TICKS][index]; each; each = each.parent) expected.unshift(each);
  const line = world.table('lineage', { follow: `${bots[index].x},${bots[index].y}` });
  expect(line.map((row) => [row.origin_time, row.genome])).toEqual(
    expected.map(({ born, genome }) => [born, genome.join(' ')]),
  );
  const genome = [...expected[0].genome];
  for (const { gene, from, to } of line.slice(1)) expect(genome.splice(gene, 1, to)).toEqual([from]);
  expect(genome.join(' ')).toBe(bots[index].genome);
  const kept = new Set(world.table('phylogeny').map(({ genotype }) => genotype));
  expect(line.filter(({ genotype }) => !kept.has(genotype)).length).toBeGreaterThan(1);

  const meter = new EvolutionMeter();
  const { instructions } = conditionsOf(kindNamed('bots'), LIVELY.params);
  const measures = [0, 100, 200, 300].map((tick) => {
    const atCensus = (each) => (each.born <= tick ? each : atCensus(each.parent));
    const survivors = [...new Set(living[tick + 100].map(atCensus))].map((each) => ({
      genome: each.genome,
      holders: living[tick].filter((other) => other === each).length,
    }));
    const { ecology, ...counts } = meter.measure(survivors, instructions);
    return { tick, ...counts, ecology: expect.closeTo(ecology, 5) };
  });
  expect(world.table('evolution', { every: 100 })).toEqual(measures);
  expect(world.table('evolution', { every: 100, from: 200, to: 250 })).toEqual([measures[2]]);
});

it('keeps a genotype’s id from tick to tick, and writes the phylogeny as Newick that another parser reads', async () => {
  const at = scratchFolder();
  const world = await opened(LIVELY);
  world.step(TICKS);
  await world.save(at('a.vivarium'));
  const earlier = new Map(world.table('census', { at: TICKS - 50 }).map((row) => [row.genotype, row.genome]));
  const rows = world.table('phylogeny');
  const older = rows.filter((row) => row.count > 0 && row.origin_time <= TICKS - 50);
  expect(older.length).toBeGreaterThan(5);
  expect(older.map((row) => earlier.get(row.genotype))).toEqual(older.map((row) => row.genome));
  expect(new Set(rows.map((row) => row.genotype)).size).toBe(rows.length);

  expect(await command('export', at('a.vivarium'), '--what', 'phylogeny', '--out', at('a.nwk'))).toMatchObject({
    status: 0,
  });
  const [, arcs] = parse(readFileSync(at('a.nwk'), 'utf8').trim()).graph;
  const isOneTree = rows.filter((row) => row.ancestor_list === '[]').length === 1;
  const expected = rows.slice(Number(isOneTree)).map((row) => {
    const parent = rows.find(({ id }) => `[${id}]` === row.ancestor_list);
    return [parent?.genotype, row.genotype, row.origin_time - (parent?.origin_time ?? 0)].join();
  });
  const read = [...arcs].map(([parent, child, length]) => [parent.label, child.label, length].join());
  expect(read.sort()).toEqual(expected.sort());
  for (const [flags, cause] of [
    [['--what', 'census', '--out', at('b.nwk')], 'Only --what phylogeny'],
    [['--what', 'lineage', '--follow', '3', '--out', at('b.csv')], 'written here as X,Y'],
    [['--what', 'census', '--follow', '3,3', '--out', at('b.csv')], '--follow does not apply'],
  ]) {
    const refusal = await command('export', at('a.vivarium'), ...flags);
    expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
});

const STILL = { world: 'bots', seed: 1, width: 16, height: 16, params: { ...CALM, mutationRate: 0 } };
const botsOf = (genomes) => genomes.map((genome, x) => ({ x: 2 * x, y: 3, energy: 50, genome }));

it('lists each bot with its strain and generation', async () => {
  const world = await opened({ ...STILL, bots: [{ ...botsOf([BASKER])[0], strain: '=1+1', age: 4 }] });
  expect(world.table('creatures')).toMatchObject([
    { x: 0, y: 3, energy: 50, age: 4, generation: 0, strain: '=1+1', genome: BASKER.join(' ') },
  ]);
  while (world.stats().population === 1 && world.tick < 100) world.step();
  expect(
    world
      .table('creatures')
      .map((row) => [row.generation, row.offspring, row.strain])
      .sort(),
  ).toEqual([
    [0, 1, '=1+1'],
    [1, 0, '=1+1'],
  ]);
});

it('measures evolution in a world where the answer is known', async () => {
  // Each basks for ever: 2 genes are read, or 3 with a jump between.
  const short = filled(20, 63);
  const long = filled(20, 1, 62);
  const disguised = short.with(40, 7);
  const world = await opened({ ...STILL, bots: botsOf([short, disguised, long, long]) });
  const box = (x, width) => ({ x, y: 3, width, height: 1 });
  world.change({ tick: 25, kill: { share: 1, area: box(4, 3) } });
  world.change({ tick: 35, release: { genome: long, count: 1, area: box(10, 1) } });
  world.step(60);
  const rows = world.table('evolution', { every: 10 }).map(Object.values);
  expect(rows).toEqual([
    [0, 2, 2, 3, 1],
    [10, 0, 0, 3, 1],
    // The long one is alive, but will have no descendants.
    [20, 0, 0, 2, 0],
    [30, 0, 0, 2, 0],
    // It is back, which is change but not novelty. The shares are 2/3 and 1/3.
    [40, 1, 0, 3, 0.918296],
    [50, 0, 0, 3, 0.918296],
  ]);
});
