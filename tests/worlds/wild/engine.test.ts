// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { restoreSnapshot, saveSnapshot } from '../../../sim/core/snapshot.ts';
import { commandNamed } from '../../../sim/genetics/instruction-set.ts';
import { wildInstructions } from '../../../sim/worlds/wild/instructions.ts';
import { cases } from '../../support/cases.ts';
import { expectSameRun } from '../../support/grid.ts';
import { listsOf, run } from '../../support/worlds.ts';
import { anyChange, anyScene, genomeOf, referenceOf, wildOf } from './support.ts';

it.each([
  [1, cases(120)],
  [3, cases(8)],
])('matches the reference on %i threads, across a change of parameters', async (threads, numRuns) => {
  const matches = fc.property(anyScene, anyChange, (scene, change) => {
    const world = wildOf(scene, { threads });
    const reference = referenceOf(world);
    expectSameRun(world, reference, 6);
    for (const each of [world, reference]) each.setParams({ ...each.setup.params, ...change });
    expectSameRun(world, reference, 6);
    world.dispose();
  });
  await fc.assert(matches, { numRuns, endOnFailure: true });
});

it('matches the reference through the first 200 ticks of a new world with seasons and thorns', () => {
  const world = wildOf({
    width: 64,
    height: 54,
    params: { year: 90, winter: 10, spikeGuard: 25, relief: 20, woodUpkeep: 4 },
  });
  expectSameRun(world, referenceOf(world), 200);
  expect(world.stats().wood).toBeGreaterThan(0);
});

it('has the same future on any number of threads', () => {
  const digests = [1, 2, 4].map((threads) => digestOf(run(wildOf({ width: 96, height: 216 }, { threads }), 150)));
  expect(new Set(digests).size).toBe(1);
});

it('has the same future after a snapshot or a scene, and the same looks after a snapshot', async () => {
  const picture = (world, colouring) => {
    const { width, height } = world.setup;
    const pixels = new Int32Array(width * height);
    world.paint({ left: 0, top: 0, columns: width, rows: height, stride: 1 }, colouring, pixels);
    return pixels.join();
  };
  const survives = fc.property(anyScene, (scene) => {
    const world = run(wildOf(scene), 5);
    const chunks = Array.from(saveSnapshot(world), (chunk) => chunk.slice());
    const restored = restoreSnapshot(world.kind, world.setup, chunks.values(), 1);
    const rewritten = wildOf({ ...world.setup, ...listsOf(world), ground: scene.ground });
    expect(restored.stats()).toEqual(world.stats());
    for (const each of [world, restored, rewritten]) run(each, 5);
    expect([digestOf(restored), digestOf(rewritten)]).toEqual([digestOf(world), digestOf(world)]);
    for (const { name } of world.kind.colourings) expect(picture(restored, name)).toBe(picture(world, name));
  });
  await fc.assert(survives, { numRuns: cases(24), endOnFailure: true });
});

it('gives another digest for another facing, wood or stem', () => {
  const parent = { x: 2, y: 1, energy: 9, genome: [], wood: true };
  const poses = [{}, { facing: 1 }, { wood: true }, { wood: true, stem: 2 }];
  const worlds = poses.map((pose) =>
    wildOf({ width: 9, height: 9, bots: [parent, { x: 1, y: 1, energy: 9, genome: [], ...pose }] }),
  );
  expect(new Set(worlds.map(digestOf)).size).toBe(poses.length);
});

it('tells the turns of a followed bot as they happened, and is not changed by being watched', async () => {
  let told = 0;
  const agrees = fc.property(anyScene, fc.nat(), (scene, pick) => {
    fc.pre(scene.bots.length > 0);
    const world = wildOf(scene);
    const instructions = wildInstructions(world.setup.params);
    world.select(scene.bots[pick % scene.bots.length], 0);
    for (let tick = 0; tick < 4 && world.selection().alive; tick++) {
      const { steps } = run(world, 1).query({ ask: 'turn', tick: scene.tick + tick });
      const { alive, details } = world.selection();
      const last = steps.findLast(({ position, organ }) => position !== null && organ === null);
      if (!alive || !last) continue;
      // The reference's last step must lead to where the kernel's pointer is.
      const gene = details.genome[last.position];
      const advances = last.command
        ? commandNamed(instructions, last.command).outcomes.map(({ advance }) => advance)
        : [gene];
      expect(advances).toContain((details.pointer - last.position + 64) % 64);
      expect(steps.at(-1).energy).toBe(details.energy);
      if (details.trade === 'hunter') expect(steps.at(-1).text).toBe('It pays its upkeep, and ages.');
      told++;
    }
    expect(digestOf(world)).toBe(digestOf(run(wildOf(scene), world.setup.tick - scene.tick)));
  });
  await fc.assert(agrees, { numRuns: 40, endOnFailure: true });
  expect(told).toBeGreaterThan(40);
});

it.each([
  ['an animal beside a rough click', 5, 2, 'hunter'],
  ['the plant under an exact click', 5, 0, 'plant'],
  ['the plant under a rough click, with no animal beside it', 4, 2, 'plant'],
])('follows %s', (_, x, reach, trade) => {
  const bots = [
    { x: 4, y: 4, energy: 50, genome: genomeOf('plant'), organs: [{ direction: 2, genome: [1] }] },
    { x: 6, y: 5, energy: 50, genome: genomeOf('hunter') },
  ];
  const world = wildOf({ width: 16, height: 16, bots });
  world.select({ x, y: 4 }, reach);
  expect(world.selection().details.trade).toBe(trade);
});
