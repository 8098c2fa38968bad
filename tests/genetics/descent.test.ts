import { expect, it } from 'vitest';
import { finish } from '../../sim/core/steps.ts';
import { descentOf } from '../../sim/genetics/descent/clades.ts';
import { findEvents } from '../../sim/genetics/descent/events.ts';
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
    forEachHeadInParts: (visit) => heads.values().map(visit),
    *countLabelsInParts() {
      const counts = new Uint32Array(256);
      for (const genotype of genotypes) counts[tree.inheritedLabel(genotype)]++;
      yield;
      return counts;
    },
    genotypeOf: (head) => genotypes[head - 1],
    hueOf: () => 0,
    pointOf: (head) => ({ x: head, y: 0 }),
  });
  const families = new Families(tree, newFamilyHistory(0, heads.length));

  finish(families.survey({ ...setup, tick: 50 }));
  const { help, clades } = descentOf(families, 50);
  const [, forest, grass] = clades;
  expect(help).toContain('share of the plants');
  expect([forest.family.members, grass.family.members]).toEqual([30, 20]);
  expect(new TreeGenealogy(families).find(grass.family.founder)).toEqual({ x: 31, y: 0 });
});

it('tells the takeovers and falls of each trade apart, and none of a handful', () => {
  const surveyed = (id, trade, before, members, share) => {
    const height = { members: before, share: before / 100, tick: 500 };
    const family = { id, name: `F${id}`, trade, start: { share: 0.1, tick: 100 }, height, lastsOn: true };
    return { family, members, clade: { members, share, tick: 1000 }, lastsOn: members > 0 };
  };
  const history = newFamilyHistory(0, 5000);
  const textsOf = (...families) => findEvents(history, { tick: 1000, noun: 'bot', families }).map(({ text }) => text);
  expect(textsOf(surveyed(1, 'hunter', 10, 9, 0.9), surveyed(2, 'hunter', 26, 0, 0))).toEqual([]);
  expect(textsOf(surveyed(3, 'grazer', 50, 400, 0.7))).toEqual([
    'F3 and its offshoots have taken over, from 10% of the grazers to 70% in 900 ticks.',
  ]);
  expect(
    textsOf(surveyed(4, 'grazer', 50, 400, 0.7), surveyed(5, 'hunter', 50, 80, 0.8), surveyed(6, 'hunter', 60, 0, 0)),
  ).toEqual([
    'F5 and its offshoots have taken over, from 10% of the hunters to 80% in 900 ticks.',
    'The line of F6 has died out, after numbering 60 hunters at tick 500, 60% of all hunters.',
  ]);
});
