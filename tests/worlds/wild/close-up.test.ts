import { expect, it } from 'vitest';
import { angleAt, glideMs, placeAt } from '../../../renderer/worlds/wild/glide.ts';
import { Gene } from '../../../sim/worlds/wild/commands.ts';
import { headingOf } from '../../../sim/worlds/wild/sprites.ts';
import { readThings } from '../../../sim/worlds/wild/things.ts';
import { run } from '../../support/worlds.ts';
import { genomeOf, wildOf } from './support.ts';

const SIZE = { width: 16, height: 16 };
const bot = (trade, x, y, more, program) => ({ x, y, energy: 90, genome: genomeOf(trade, program), ...more });

function thingsOf(world) {
  const view = { left: 0, top: 0, columns: 16, rows: 16, stride: 1 };
  return readThings(world.paintCloseUp(view, 'trade', new Int32Array(256)));
}

const TREE = [
  bot('plant', 5, 5, { wood: true }),
  bot('plant', 6, 5, { wood: true, stem: 6 }),
  bot('plant', 7, 4, { wood: true, stem: 5, organs: [{ direction: 0, genome: [1] }] }),
  bot('plant', 7, 6, { wood: true, stem: 7, organs: [{ direction: 4, genome: [2] }] }),
];

it('lists a body with its stems, what each bears, and its organs', () => {
  expect(thingsOf(wildOf({ ...SIZE, bots: TREE }))).toMatchObject([
    { shape: 'leaf', owner: 'wood', x: 7, y: 3, direction: 0 },
    { shape: 'wood', x: 7, y: 4, direction: 5, size: 1 },
    { shape: 'wood', x: 5, y: 5, direction: -1, size: 4 },
    { shape: 'wood', x: 6, y: 5, direction: 6, size: 3 },
    { shape: 'wood', x: 7, y: 6, direction: 7, size: 1 },
    { shape: 'spike', owner: 'wood', x: 7, y: 7, direction: 4 },
  ]);
});

it('selects the whole body from any of its cells, and no other', () => {
  const world = wildOf({ ...SIZE, bots: [...TREE, bot('plant', 4, 5, { wood: true })] });
  const placesIn = (pairs) =>
    Array.from({ length: pairs.length / 2 }, (_, at) => `${pairs[2 * at]},${pairs[2 * at + 1]}`);
  for (const [x, y] of [
    [5, 5],
    [7, 3],
    [7, 7],
  ]) {
    world.select({ x, y }, 0);
    const { bodyHeads, bodyOrgans } = world.selection().details;
    expect(placesIn(bodyHeads).sort()).toEqual(['5,5', '6,5', '7,4', '7,6']);
    expect(placesIn(bodyOrgans).sort()).toEqual(['7,3', '7,7']);
  }
});

it('glides an animal and its organs the short way over a joined edge, looking where it goes', () => {
  const organs = [{ direction: 4, genome: [2] }];
  const world = wildOf({ ...SIZE, bots: [bot('grazer', 0, 5, { facing: 2, organs }, [Gene.move, 4])] });
  const [head, organ] = thingsOf(run(world, 1));
  expect([0, 0.5, 1].map((time) => placeAt(head, time))).toEqual([16, 15.5, 15].map((x) => ({ x, y: 5 })));
  expect(placeAt(organ, 0.5)).toEqual({ x: 15.5, y: 6 });
  expect(headingOf(head)).toBeCloseTo(-Math.PI / 2);
});

it('turns a hunter towards its bite', () => {
  const world = wildOf({
    ...SIZE,
    bots: [bot('hunter', 3, 3, {}, [Gene.bite, 4]), bot('grazer', 3, 4, { energy: 200 })],
  });
  expect(headingOf(thingsOf(run(world, 1))[0])).toBeCloseTo(Math.PI);
});

it('turns the short way round', () => {
  expect(Math.cos(angleAt(0.25 * Math.PI, 1.75 * Math.PI, 0.2))).toBeCloseTo(1);
});

it('glides for a step or a slow tick, and not at speed, backwards or after a seek', () => {
  const slow = { tick: 11, running: true, speed: 10 };
  expect(glideMs(10, slow)).toBe(100);
  expect(glideMs(10, { ...slow, running: false, speed: null })).toBeGreaterThan(0);
  for (const change of [{ speed: 60 }, { speed: null }, { tick: 9 }, { tick: 500 }]) {
    expect(glideMs(10, { ...slow, ...change })).toBe(0);
  }
  expect(glideMs(Number.NaN, slow)).toBe(0);
});
