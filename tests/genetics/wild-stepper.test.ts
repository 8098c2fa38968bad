import { expect, it } from 'vitest';
import { FOUNDERS } from '../../sim/worlds/wild/founders.ts';
import { worldOf } from '../support/worlds.ts';
import { filled } from './support.ts';

const leaf = (direction) => ({ direction, genome: [1] });

/** The first turn of the bot at (8, 8), without its jumps. */
function turnOf(bot, ...others) {
  const bots = [{ x: 8, y: 8, energy: 100, ...bot }, ...others];
  const world = worldOf({ world: 'wild', seed: 1, width: 24, height: 24, bots });
  world.select({ x: 8, y: 8 }, 0);
  world.step();
  return world.query({ ask: 'turn', tick: 0 }).steps.filter(({ text }) => !text.includes('jumps'));
}

it('tells what a grazer seeks, which way it then faces, and what it eats', () => {
  const plant = { x: 10, y: 8, energy: 200, genome: [], organs: [leaf(6)] };
  const [, seek, bite] = turnOf({ genome: FOUNDERS.grazer.genome }, plant);
  expect(seek.text).toBe('It seeks leaves, and finds the nearest right next to it. It now faces east.');
  expect(seek.looks.slice(12, 15)).toMatchObject([
    { trade: 'grazer', facing: 2 },
    { shape: 'leaf' },
    { trade: 'plant' },
  ]);
  // The leaf's 4, and 90% of 75 sap.
  expect(bite).toMatchObject({ text: 'It bites ahead, and grazes a plant.', change: 71, target: 13 });
});

it('tells of a plant’s leaves in one step, and of its stem and its bud', () => {
  const parent = { x: 8, y: 9, energy: 100, genome: [], wood: true };
  const organs = [leaf(2), leaf(6)];
  const steps = turnOf({ genome: [50, 0, 0], wood: true, stem: 4, organs }, parent);
  expect(steps.slice(1, 4).map(({ text }) => text)).toEqual([
    'Its 2 leaves bask.',
    'It evens out its energy with its parent, along the stem.',
    'It buds a cell of wood ahead.',
  ]);
  // Each leaf has two neighbours: 24 * (100 - 2 * 7) / 100.
  expect(steps[1].change).toBe(2 * 20);
  expect([steps[3].looks[7].stem, steps[3].looks[12].stem]).toEqual([4, 4]);
});

it.each([
  [[10], 0, 'It tries to move, but a plant cannot.'],
  [[20], 40, 'It tries to live on light, but a grazer cannot.'],
  [[25, 2], 0, 'It grows a thorn to the right.'],
  [[45, 44], 56, 'It feels that it has less than 138 energy.'],
  [[40, 2], 56, 'It seeks threats, and finds none.'],
  [[35, 4], 56, 'It turns round. It now faces south.'],
])('tells the genes %j with the trade %i', (genes, trade, text) => {
  expect(turnOf({ genome: filled(genes).with(63, trade) })[1].text).toBe(text);
});
