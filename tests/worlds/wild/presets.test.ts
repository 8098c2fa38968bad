import { expect, it } from 'vitest';
import { islandAt } from '../../../sim/worlds/wild/islands.ts';
import { WILD_PRESETS } from '../../../sim/worlds/wild/presets.ts';
import { listsOf, run } from '../../support/worlds.ts';
import { wildOf } from './support.ts';

const presetOf = (preset, width, height) => wildOf({}, { options: { preset, size: { width, height } } });

it.each(WILD_PRESETS)('starts $name at the smallest size too', ({ name }) => {
  expect(run(presetOf(name, 8, 8), 3).setup.tick).toBe(3);
});

it('sows only grass and grazers in genesis, in many flavours', () => {
  const { bots } = listsOf(presetOf('genesis', 120, 90));
  expect(new Set(bots.map(({ genome }) => `${genome[0]} ${genome[6]} ${genome[63]}`))).toEqual(
    new Set(['25 30 0', '40 4 40']),
  );
  expect(new Set(bots.map(({ genome }) => genome[61])).size).toBe(64);
});

it('has six islands in the archipelago, each beyond the farthest seed from the others', () => {
  const size = { width: 150, height: 84 };
  const sea = new Set(listsOf(presetOf('archipelago', 150, 84)).walls.map(({ x, y }) => y * 150 + x));
  const land = Array.from({ length: 150 * 84 }, (_, cell) => ({ x: cell % 150, y: Math.floor(cell / 150) })).filter(
    ({ x, y }) => !sea.has(y * 150 + x),
  );
  const boxes = Object.values(Object.groupBy(land, (place) => islandAt(size, place))).map((cells) =>
    ['x', 'y'].map((axis) => [
      Math.min(...cells.map((cell) => cell[axis])),
      Math.max(...cells.map((cell) => cell[axis])),
    ]),
  );
  expect(boxes).toHaveLength(6);
  const gapBetween = (a, b) =>
    Math.max(...[0, 1].flatMap((axis) => [a[axis][0] - b[axis][1], b[axis][0] - a[axis][1]]));
  expect(Math.min(...boxes.flatMap((a, index) => boxes.slice(0, index).map((b) => gapBetween(a, b))))).toBeGreaterThan(
    8,
  );
});
