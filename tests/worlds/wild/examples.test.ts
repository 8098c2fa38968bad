import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fixture, listsOf, run } from '../../support/worlds.ts';
import { genomeOf, referenceOf, wildOf } from './support.ts';

const examples = JSON.parse(readFileSync(fixture('wild-examples.json'), 'utf8'));

describe.each([
  ['the engine', (scene) => wildOf(scene)],
  ['the reference', (scene) => referenceOf(wildOf(scene))],
])('%s', (_, make) => {
  it.each(examples)('$name', ({ scene, ticks, expect: expected }) => {
    expect(listsOf(run(make(scene), ticks))).toEqual(expected);
  });

  it('sows a seed on any cell of the square alike, but for those next to a plant’s head', () => {
    const bots = Array.from({ length: 3000 }, (_, index) => ({
      x: 4 + 9 * (index % 60),
      y: 4 + 9 * Math.floor(index / 60),
      energy: 200,
      genome: genomeOf('plant', [30, 3]),
      facing: 2,
    }));
    const world = run(make({ width: 540, height: 450, bots, params: { seedReach: 2, mutationRate: 0 } }), 1);
    const seedlings = listsOf(world).bots.filter(({ age }) => age === 0);
    const byOffset = Object.groupBy(seedlings, ({ x, y }) => `${(x % 9) - 4} ${(y % 9) - 4}`);
    expect(Object.keys(byOffset).filter((offset) => /2/.test(offset) && !/[34]/.test(offset))).toHaveLength(16);
    expect(Object.keys(byOffset)).toHaveLength(16);
    // One in 25 each, within four standard deviations.
    for (const { length } of Object.values(byOffset)) expect(Math.abs(length - 120)).toBeLessThan(43);
    expect(seedlings[0]).toMatchObject({ energy: 75, facing: 5, wood: false, stem: null });
  });

  it('keeps a territory across a joined edge, and not across a wall of the box', () => {
    const bots = [0, 14].map((x) => ({ x, y: 9, energy: 200, genome: genomeOf('hunter', [30]) }));
    const births = (edges) => run(make({ width: 20, height: 20, bots, params: { edges } }), 1).stats().births;
    expect([births('torus'), births('box')]).toEqual([0, 2]);
  });
});
