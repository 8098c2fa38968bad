import { expect, it } from 'vitest';
import { InputError } from '../../../sim/core/errors.ts';
import { listsOf, worldOf } from '../../support/worlds.ts';

const bot = { x: 4, y: 4, energy: 50, genome: [20] };
const organ = { direction: 0, genome: [] };

it.each([
  [{ bots: [bot, bot] }, 'bots[1] is on the cell (4, 4), which already holds a bot'],
  [
    { bots: [{ ...bot, organs: [organ] }], walls: [{ x: 4, y: 3 }] },
    'walls[0] is on the cell (4, 3), which already holds an organ',
  ],
  [{ bots: [{ ...bot, organs: [organ, organ] }] }, 'bots[0].organs[1] is on the cell (4, 3)'],
  [{ bots: [{ ...bot, y: 0, organs: [organ] }] }, 'bots[0].organs[0] lies off the grid'],
  [{ bots: [{ ...bot, organs: [organ] }], params: { organs: 'none' } }, 'cannot exist where organs is none'],
  [{ bots: [{ ...bot, x: 9 }] }, 'bots[0].x must be a whole number from 0 to 8, not 9'],
  [{ bots: [{ ...bot, energy: 0 }] }, 'bots[0].energy must be a whole number from 1'],
  [{ bots: [{ ...bot, energy: undefined }] }, 'bots[0].energy is missing'],
  [{ bots: [{ ...bot, genome: [1, 64] }] }, 'bots[0].genome[1] must be a whole number from 0 to 63, not 64'],
  [{ bots: [{ ...bot, genome: Array(65).fill(0) }] }, 'bots[0].genome has 65 entries, and 64 is the most'],
  [
    { bots: [{ ...bot, organs: [{ ...organ, pointer: 8 }] }] },
    'bots[0].organs[0].pointer must be a whole number from 0 to 7',
  ],
  [{ bots: [{ x: 1, y: 1, enrgy: 5, genome: [] }] }, 'bots[0]: Unknown key "enrgy". Did you mean energy?'],
  [{ bots: [null] }, 'bots[0] must be an object, not null'],
  [{ food: {} }, 'food must be a list, not an object'],
  [{ wals: [] }, 'Unknown key "wals". Did you mean walls?'],
  [{ params: { suntp: 1 } }, 'Unknown parameter "suntp". Did you mean sunTop?'],
  [{ params: { shade: 101 } }, 'shade must be a whole number from 0 to 100, not 101'],
  [{ params: { edges: 'sphere' } }, 'edges must be one of cylinder, torus, box'],
  [{ width: 4097 }, 'width must be a whole number from 8 to 4,096, not 4097'],
  [{ seed: 2 ** 32 }, 'seed must be a whole number from 0 to 4,294,967,295'],
  [{ world: 'bost' }, 'Did you mean bots?'],
  [{ bots: [], founders: [[20]] }, 'not both'],
])('refuses %j by name', (scene, message) => {
  const make = () => worldOf({ width: 9, height: 9, ...scene });
  expect(make).toThrow(InputError);
  expect(make).toThrow(message);
});

it('fills in what is missing, cuts energy to the cap, and writes in reading order', () => {
  const late = {
    x: 0,
    y: 7,
    energy: 999,
    genome: [],
    organs: [
      { direction: 4, genome: [1] },
      { direction: 1, genome: [] },
    ],
  };
  const zeros = (count) => Array(count).fill(0);
  expect(listsOf(worldOf({ width: 9, height: 9, bots: [late, bot] })).bots).toEqual([
    { x: 4, y: 4, energy: 50, age: 0, pointer: 0, genome: [20, ...zeros(63)], organs: [] },
    {
      ...late,
      energy: 216,
      age: 0,
      pointer: 0,
      genome: zeros(64),
      organs: [
        { direction: 1, pointer: 0, genome: zeros(8) },
        { direction: 4, pointer: 0, genome: [1, ...zeros(7)] },
      ],
    },
  ]);
});

it('sows round walls where there is no bots key, with every gene about as common as any other', () => {
  const { bots, walls } = listsOf(
    worldOf({ width: 40, height: 40, walls: [{ x: 3, y: 3 }], params: { density: 1, startEnergy: 999 } }),
  );
  expect([bots.length, walls.length, bots[0].energy]).toEqual([1599, 1, 200]);
  const counts = Object.values(
    Object.groupBy(
      bots.flatMap(({ genome }) => genome),
      (gene) => gene,
    ),
  ).map(({ length }) => length);
  expect(counts).toHaveLength(64);
  for (const count of counts) expect(Math.abs(count - 1599)).toBeLessThan(160);
});

it('sows chosen genomes', () => {
  const world = worldOf({ width: 20, height: 20, founders: [[20, 30], [15]] });
  expect(new Set(listsOf(world).bots.map(({ genome }) => genome[0]))).toEqual(new Set([20, 15]));
  expect(world.stats().genotypes).toBe(2);
});
