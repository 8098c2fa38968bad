import { expect, it } from 'vitest';
import { descentOf } from '../../sim/genetics/descent/clades.ts';
import { Families } from '../../sim/genetics/descent/families.ts';
import { newFamilyHistory } from '../../sim/genetics/descent/family-history.ts';
import { TreeGenealogy } from '../../sim/genetics/descent/genealogy.ts';
import { GeneticMemory } from '../../sim/genetics/descent/memory.ts';
import { Tree } from '../../sim/genetics/descent/tree.ts';
import { HEADER, SCRATCH } from '../../sim/genetics/grid/layout.ts';

it('follows the families of creatures that are not bots, in their own words', () => {
  const setup = { width: 8, height: 8, seed: 1, tick: 0, params: {} };
  // Any world's kernel has the functions for genotypes.
  const memory = new GeneticMemory(setup, 1, {
    kernel: 'bots',
    end: HEADER.BYTES,
    scratch: SCRATCH,
    stats: [],
    counters: {},
  });
  // Heads 1 to 30 share one genome, and heads 31 to 50 another.
  const heads = Array.from({ length: 50 }, (_, index) => index + 1);
  const genotypes = heads.map((head) => memory.founderGenotype(Array(64).fill(Number(head > 30)), head, 0));
  const tree = new Tree(memory, {
    noun: 'plant',
    population: heads.length,
    followed: 0,
    forEachHead: (visit) => heads.forEach((head) => void visit(head)),
    genotypeOf: (head) => genotypes[head - 1],
    hueOf: () => 0,
    pointOf: (head) => ({ x: head, y: 0 }),
  });
  const families = new Families(tree, newFamilyHistory(0, heads.length), {
    newCensus: () => ({ members: 0, wood: 0 }),
    count: (head, census) => (census.wood += Number(head <= 25)),
    describe: ({ wood }) => `${wood} were wood.`,
    firsts: [
      { name: 'forest', label: 'The first forest', what: 'of wood', how: 'are wood', count: ({ wood }) => wood },
    ],
  });

  const events = families.survey({ ...setup, tick: 50 });
  const [, forest, grass] = descentOf(families, 50).clades;
  const text = `${forest.label} is the first family of wood: 25 of its 30 plants are wood.`;
  expect(events).toEqual([{ kind: 'forest', clade: forest.id, text }]);
  expect(forest.family).toMatchObject({ members: 30, habits: '25 were wood.' });
  expect(grass.family).toMatchObject({ members: 20, habits: '0 were wood.' });
  expect(new TreeGenealogy(families).find(grass.family.founder)).toEqual({ x: 31, y: 0 });
});
