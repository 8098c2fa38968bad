import { expect, it } from 'vitest';
import { genomeOf, wildOf } from './support.ts';

it('says how well a grazer digests the plants near it, and a plant is digested, across a joined edge', () => {
  const bot = (x, trade, taste) => ({
    x,
    y: 0,
    energy: 50,
    genome: genomeOf(trade).with(trade === 'plant' ? 61 : 62, taste),
  });
  const bots = [
    bot(0, 'grazer', 60),
    bot(2, 'plant', 60),
    bot(58, 'plant', 12),
    bot(30, 'plant', 28),
    bot(4, 'hunter', 0),
  ];
  const world = wildOf({ width: 60, height: 30, params: { taste: 80 }, bots });
  const relishes = bots.map((point) => {
    world.select(point, 0);
    return world.selection().details.relish;
  });
  // 12 is 16 from 60, round the circle, which loses half of `taste`.
  expect(relishes).toEqual([0.8, 1, 0.6, null, null]);
});
