// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { restoreSnapshot, saveSnapshot } from '../../../sim/core/snapshot.ts';
import { cases } from '../../support/cases.ts';
import { expectSameRun } from '../../support/grid.ts';
import { listsOf, run, worldOf } from '../../support/worlds.ts';
import { anyChange, anyScene, referenceOf } from './support.ts';

it.each([
  [1, cases(130)],
  [3, cases(10)],
])('matches the reference on %i threads, across a change of parameters', async (threads, numRuns) => {
  const matches = fc.property(anyScene, anyChange, (scene, change) => {
    const world = worldOf(scene, { threads });
    const reference = referenceOf(world);
    expectSameRun(world, reference, 6);
    for (const each of [world, reference]) each.setParams({ ...each.setup.params, ...change });
    expectSameRun(world, reference, 6);
    world.dispose();
  });
  await fc.assert(matches, { numRuns, endOnFailure: true });
});

it.each(['meadow', 'classic', 'thicket'])('matches the reference through the first 400 ticks of %s', (preset) => {
  const world = worldOf({ width: 64, height: 40 }, { options: { preset } });
  expectSameRun(world, referenceOf(world), 400);
  expect(world.stats().population).toBeGreaterThan(0);
});

it.each([
  { sunTop: 1000, sunBottom: 993, organLight: 999, shade: 1 },
  { sunTop: 625, sunBottom: 7, organLight: 1000, shade: 0 },
])('rounds the light as the reference does, on any ground along the longest rows, under %o', (light) => {
  const size = { width: 4096, height: 8 };
  const ground = Array.from({ length: 8 }, (_, y) => Array.from({ length: 4096 }, (_, x) => (x + 67 * y) % 201));
  const bots = Array.from({ length: 1200 }, (_, index) => ({
    x: 4095 - 3 * index,
    y: 1 + (index % 7),
    energy: 9,
    genome: [20, 63],
    organs: [{ direction: 0, genome: [20, 7] }],
  }));
  const world = worldOf({ ...size, ground, bots, params: { ...light, year: 7, winter: 37 } });
  expectSameRun(world, referenceOf(world), 3);
  expect(world.stats().energyFromSun).toBeGreaterThan(0);
});

it('has the same future after a snapshot or a scene, and the same looks after a snapshot', async () => {
  const picture = (world, colouring) => {
    const { width, height } = world.setup;
    const pixels = new Int32Array(width * height);
    world.paint({ left: 0, top: 0, columns: width, rows: height, stride: 1 }, colouring, pixels);
    return pixels.join();
  };
  const survives = fc.property(anyScene, (scene) => {
    const world = run(worldOf(scene), 5);
    const chunks = Array.from(saveSnapshot(world), (chunk) => chunk.slice());
    const restored = restoreSnapshot(world.kind, world.setup, chunks.values(), 1);
    const rewritten = worldOf({ ...world.setup, ...listsOf(world), ground: scene.ground });
    expect(restored.stats()).toEqual(world.stats());
    for (const each of [world, restored, rewritten]) run(each, 5);
    expect([digestOf(restored), digestOf(rewritten)]).toEqual([digestOf(world), digestOf(world)]);
    for (const { name } of world.kind.colourings) expect(picture(restored, name)).toBe(picture(world, name));
  });
  await fc.assert(survives, { numRuns: cases(30), endOnFailure: true });
});

it('gives another digest for any change to the header or the contents', () => {
  const bot = { x: 1, y: 1, energy: 9, genome: [], organs: [{ direction: 2, genome: [] }] };
  const base = { width: 9, height: 9, bots: [bot], food: [{ x: 5, y: 5, energy: 3 }] };
  const changes = [
    {},
    { seed: 2 },
    { tick: 1 },
    { width: 10 },
    { params: { mutationRate: 0.2 } },
    { walls: [{ x: 8, y: 8 }] },
    ...[{ x: 6 }, { energy: 4 }, { age: 1 }].map((change) => ({ food: [{ ...base.food[0], ...change }] })),
    ...[{ y: 2 }, { energy: 8 }, { age: 1 }, { pointer: 1 }, { genome: Array(64).fill(0).with(63, 1) }].map(
      (change) => ({ bots: [{ ...bot, ...change }] }),
    ),
    ...[{ direction: 3 }, { pointer: 1 }, { genome: [0, 0, 0, 0, 0, 0, 0, 1] }].map((change) => ({
      bots: [{ ...bot, organs: [{ ...bot.organs[0], ...change }] }],
    })),
  ];
  expect(new Set(changes.map((change) => digestOf(worldOf({ ...base, ...change })))).size).toBe(changes.length);
});

it('is not changed by being watched', () => {
  const watched = worldOf({ width: 64, height: 64 });
  const unseen = worldOf({ width: 64, height: 64 });
  const view = { left: 0, top: 0, columns: 64, rows: 64, stride: 1 };
  for (let tick = 0; tick < 60; tick++) {
    watched.select({ x: tick, y: 20 }, 10);
    watched.step();
    expect(watched.selection()).not.toBeNull();
    watched.paintCloseUp(view, 'diet', new Int32Array(64 * 64));
  }
  expect(digestOf(watched)).toBe(digestOf(run(unseen, 60)));
});

it('follows a bot as it moves, and says what it died of', () => {
  const world = worldOf({
    width: 9,
    height: 9,
    params: { maxAge: 3, foodRain: 0 },
    bots: [{ x: 7, y: 4, energy: 50, genome: [10, 2, 0, 61] }],
  });
  world.select({ x: 6, y: 3 }, 2);
  expect(run(world, 2).selection()).toMatchObject({
    x: 0,
    y: 4,
    alive: true,
    details: { energy: 48, age: 2, pointer: 3 },
  });
  expect(run(world, 1).selection()).toMatchObject({ x: 1, alive: false, details: { death: 'old age', age: 3 } });
});
