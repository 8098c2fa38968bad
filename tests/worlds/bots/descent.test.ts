// @module-tag slow
import { expect, it } from 'vitest';
import { restoreSnapshot, saveSnapshot } from '../../../sim/core/snapshot.ts';
import { listsOf, run, worldOf } from '../../support/worlds.ts';
import { CALM } from './support.ts';

const LIVELY = { width: 48, height: 40, params: { sunBottom: 16, sunPace: 0, mutationRate: 0.6 } };
const recordsOf = ({ header, rows }) =>
  [...rows].map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
const copyOf = (world) => restoreSnapshot(world.kind, world.setup, saveSnapshot(world), 1);
const keyOf = ({ born, place }) => born * 1e6 + place;
const differences = (a, b) => a.filter((gene, at) => gene !== b[at]).length;

/** The plain reference: every genotype that was ever seen, with the parent that it had at its birth. Nothing is pruned. */
class WholeTree {
  all = new Map();
  living = new Set();

  watch(world) {
    const { tree } = world.families;
    const nameOf = (genotype) => keyOf(tree.originOf(genotype));
    const living = new Set();
    tree.creatures.forEachHead((head) => {
      const genotype = tree.creatures.genotypeOf(head);
      const name = nameOf(genotype);
      const above = tree.parentOf(genotype);
      if (!this.all.has(name)) {
        const { genome } = tree.describe(genotype);
        const parent = above ? this.all.get(nameOf(above)) : null;
        if (parent) expect([differences(genome, parent.genome), this.living.has(parent)]).toEqual([1, true]);
        this.all.set(name, {
          genome,
          parent,
          born: world.setup.tick,
          died: 'none',
          depth: parent ? parent.depth + 1 : 0,
        });
      }
      const node = this.all.get(name);
      node.count = living.has(node) ? node.count + 1 : 1;
      living.add(node);
    });
    for (const node of this.living) if (!living.has(node)) Object.assign(node, { died: world.setup.tick, count: 0 });
    this.living = living;
  }

  /** The living, the founders of families, their roots and their forks, less the dead ends, each with its nearest ancestor among these. */
  pruned(founders) {
    const ends = new Set([...this.living, ...founders.map((founder) => this.all.get(keyOf(founder)))]);
    const children = new Map();
    for (const end of ends) {
      for (let node = end; node.parent; node = node.parent)
        children.set(node.parent, (children.get(node.parent) ?? new Set()).add(node));
    }
    const livesOn = new Set(this.living);
    for (const node of livesOn) if (node.parent) livesOn.add(node.parent);
    const isKept = (node) => ends.has(node) || !node.parent || children.get(node).size > 1;
    const nearest = (node) => (!node || isKept(node) ? node : nearest(node.parent));
    const label = (node) => (node ? `${node.born} ${node.genome.join(' ')}` : 'none');
    return [...new Set([...ends, ...children.keys()])]
      .filter((node) => isKept(node) && livesOn.has(node))
      .map((node) => [label(node), label(nearest(node.parent)), node.died, node.count, node.depth].join());
  }
}

it.each([1, 3])('keeps just what pruning the whole tree would leave, on %i threads', (threads) => {
  const world = worldOf({ ...LIVELY, height: 64 }, { threads });
  const reference = new WholeTree();
  reference.watch(world);
  while (world.setup.tick < 500) reference.watch(run(world, 1));
  const rows = recordsOf(world.genealogy.phylogeny());
  const label = (row) => (row ? `${row.origin_time} ${row.genome}` : 'none');
  const earlier = new Map([['[]', null]]);
  const kept = rows.map((row) => {
    const parent = earlier.get(row.ancestor_list);
    expect([parent === undefined, earlier.has(`[${row.id}]`)]).toEqual([false, false]);
    earlier.set(`[${row.id}]`, row);
    return [label(row), label(parent), row.destruction_time, row.count, row.depth].join();
  });
  const founders = world.descent().clades.flatMap(({ family }) => family?.founder ?? []);
  expect(founders.length).toBeGreaterThan(3);
  expect(kept.length).toBeLessThan(reference.all.size / 2);
  expect(kept.sort()).toEqual(reference.pruned(founders).sort());
});

it('counts the same genome arising twice as two lineages', () => {
  // So many single changes to one genome that some must repeat.
  const founder = Array.from({ length: 64 }, (_, at) => [20, 20, 20, 30, 0, 1, 1, 1][at % 8]);
  const world = run(
    worldOf({ width: 64, height: 64, founders: [founder], params: { ...CALM, density: 0.1, mutationRate: 1 } }),
    30,
  );
  const census = recordsOf(world.genealogy.census());
  expect(new Set(census.map(({ genome }) => genome)).size).toBe(world.stats().genotypes);
  expect(census.filter((row) => row.first_of_genome === 1)).toHaveLength(world.stats().genotypes);
  expect(census.length).toBeGreaterThan(world.stats().genotypes);
  expect(census.reduce((sum, { count }) => sum + count, 0)).toBe(world.stats().population);
});

it('gives the same events and family names however often it is looked at, stored and restored', () => {
  const unseen = worldOf(LIVELY);
  let watched = worldOf(LIVELY);
  const diaries = [[], []];
  for (let tick = 1; tick <= 4000; tick++) {
    for (const [index, world] of [unseen, watched].entries()) diaries[index].push(...run(world, 1).events());
    if (tick % 37 === 0) Array.from(watched.genealogy.census().rows);
    if (tick % 411 === 0) watched = copyOf(watched);
  }
  expect(diaries[0].map(({ kind }) => kind)).toEqual(expect.arrayContaining(['takeover', 'fall']));
  expect(diaries[1]).toEqual(diaries[0]);
  expect(watched.descent()).toEqual(unseen.descent());
  expect(recordsOf(watched.genealogy.phylogeny())).toEqual(recordsOf(unseen.genealogy.phylogeny()));
});

it('shares all the bots out among nested families, and lights up just those of one', () => {
  const world = run(worldOf(LIVELY), 2020);
  const { ticks, clades } = world.descent();
  for (const at of ticks.keys()) expect(clades.reduce((sum, { shares }) => sum + shares[at], 0)).toBeCloseTo(1);
  for (const [index, { parent }] of clades.entries()) {
    if (parent !== null) expect(clades.slice(0, index).map(({ id }) => id)).toContain(parent);
  }
  const [{ key, label, family }] = clades
    .filter(({ parent }) => parent)
    .toSorted((a, b) => b.family.members - a.family.members);
  const counted = recordsOf(world.genealogy.census()).filter((row) => row.family === label);
  expect(counted.reduce((sum, { count }) => sum + count, 0)).toBe(family.members);
  expect(differences(family.founder.genome, family.parent.genome)).toBeGreaterThanOrEqual(12);

  const [plain, lit] = ['family', `band ${key}`].map((colouring) => {
    const pixels = new Int32Array(48 * 40);
    world.paint({ left: 0, top: 0, columns: 48, rows: 40, stride: 1 }, colouring, pixels);
    return listsOf(world).bots.map(({ x, y }) => pixels[y * 48 + x]);
  });
  expect(lit.filter((pixel, at) => pixel === plain[at])).toHaveLength(family.members);

  const atBirth = run(worldOf(LIVELY), family.founder.born);
  const { x, y } = atBirth.genealogy.find(family.founder);
  expect(listsOf(atBirth).bots.find((bot) => bot.x === x && bot.y === y)).toMatchObject({
    age: 0,
    genome: family.founder.genome,
  });
});

it('walks from a bot back to a founder of the world', () => {
  const world = worldOf(LIVELY);
  const founders = listsOf(world).bots.map(({ genome }) => genome);
  run(world, 1500).select({ x: 20, y: 20 }, 20);
  const line = world.genealogy.ancestors();
  const { x, y } = world.selection();
  expect(line[0].genome).toEqual(listsOf(world).bots.find((bot) => bot.x === x && bot.y === y).genome);
  expect(founders).toContainEqual(line.at(-1).genome);
  expect(line.length).toBeGreaterThan(3);
  for (const [index, parent] of line.slice(1).entries()) {
    expect(differences(line[index].genome, parent.genome)).toBeLessThanOrEqual(line[index].depth - parent.depth);
  }
});

it('still has the same future, and a whole tree, with next to no room for ancestors', () => {
  const cramped = worldOf(LIVELY);
  const roomy = worldOf(LIVELY);
  cramped.families.tree.memory.ancestorSlots = 60;
  const [few, all] = [cramped, roomy].map((world) => recordsOf(run(world, 500).genealogy.phylogeny()));
  const living = (rows) =>
    rows
      .filter(({ count }) => count > 0)
      .map(({ genome, depth }) => `${depth} ${genome}`)
      .sort();
  expect(living(few)).toEqual(living(all));
  expect(few.filter(({ count }) => count === 0).length).toBeLessThan(all.filter(({ count }) => count === 0).length / 2);
});

it.each([
  ['wanderers', [20, 20, 10, 2, 1, 1, 1, 1], {}],
  ['scavengers', [15, 0, 1, 1, 1, 1, 1, 1], { foodRain: 100_000 }],
])('writes of the first %s once, and of nothing that did not happen', (kind, program, params) => {
  const genome = Array.from({ length: 64 }, (_, at) => program[at % program.length]);
  const scene = {
    width: 40,
    height: 40,
    founders: [genome],
    params: { ...CALM, edges: 'torus', density: 0.05, maxAge: 0, ...params },
  };
  const world = worldOf(scene);
  const events = Array.from({ length: 400 }, () => run(world, 1).events()).flat();
  expect(events.map((event) => event.kind)).toEqual([kind]);
  expect(events[0].text).toContain(`${world.descent().clades[1].label} is the first family`);
});
