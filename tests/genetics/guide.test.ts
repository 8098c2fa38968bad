import { expect, it } from 'vitest';
import { finish } from '../../sim/core/steps.ts';
import { assemble } from '../../sim/genetics/assemble.ts';
import { conditionsOf } from '../../sim/genetics/genetics.ts';
import { reportFromDishes } from '../../sim/genetics/guide/behaviour.ts';
import { specimenInDish } from '../../sim/genetics/guide/specimen.ts';
import { geneticKindNamed } from '../../sim/worlds/registry.ts';

const conditions = conditionsOf(geneticKindNamed('bots'));
const genomeOf = (text) => assemble(text, conditions.instructions).genome;
const reportOf = (genome, parent) => finish(reportFromDishes(conditions, genome, parent));
const BASKER = genomeOf('again: photosynthesise\ngoto again');

it('tells a planted change of behaviour, and none for a gene that is never read', () => {
  const { differences, habits } = reportOf(genomeOf('again: photosynthesise\nmove east\ngoto again'), BASKER);
  expect(differences).toContainEqual(
    expect.stringMatching(/^It tries to move more often: \d+ per 100 turns, against 0\.$/),
  );
  expect(habits.join(' ')).toContain('moves east');
  expect(reportOf(BASKER.with(40, 7), BASKER).differences).toEqual(['No clear difference in behaviour shows.']);
});

it('draws a body whole where it lies across the edge of a dish, without its neighbour', () => {
  const thing = (shape, x, y, stem) => ({ shape, x, y, stem, isCompany: false });
  const things = [thing('leaf', 0, 7), thing('head', 0, 0, 6), thing('head', 7, 0), thing('head', 6, 0)];
  expect(specimenInDish({ width: 8, height: 8, things })).toEqual([
    { x: 0, y: 0, organs: [] },
    { x: 1, y: 0, stem: 6, organs: [{ role: 'leaf', direction: 0 }] },
  ]);
});
