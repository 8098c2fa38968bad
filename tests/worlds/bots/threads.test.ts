// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { bandOrder } from '../../../sim/core/bands.ts';
import { digestOf } from '../../../sim/core/digest.ts';
import { saveSnapshot } from '../../../sim/core/snapshot.ts';
import { FOR_ORDER } from '../../../sim/genetics/grid/rules.ts';
import { REACH } from '../../../sim/worlds/bots/rules.ts';
import { run, worldOf } from '../../support/worlds.ts';

// Bots that race north and south at five cells a turn reach as far into other bands as any can.
const sprinters = (direction) => [
  25,
  10,
  7,
  1,
  1,
  1,
  1,
  1,
  1,
  1,
  10,
  direction,
  3,
  2,
  0,
  15,
  direction,
  4,
  3,
  2,
  0,
  30,
  2,
  41,
];

it.each([
  ['the default world', {}, 13],
  ['a torus with 7 bands', { width: 200, height: 120, params: { edges: 'torus', sunBottom: 16 } }, 7],
  ['a torus with 3 bands', { width: 200, height: 48, params: { edges: 'torus', sunBottom: 16 } }, 3],
  [
    'sprinters on a torus with 15 bands of 16 rows',
    {
      width: 120,
      height: 240,
      founders: [sprinters(0), sprinters(4)],
      params: { edges: 'torus', density: 0.02, organBoost: 40, upkeep: 0, organUpkeep: 0, maxAge: 0, startEnergy: 200 },
    },
    15,
  ],
])('gives one digest on 1, 2, 3 and 7 threads: %s', (_, scene, bands) => {
  const [alone, ...shared] = [1, 2, 3, 7].map((threads) => run(worldOf(scene, { threads }), 150));
  expect(bandOrder(alone.setup, REACH, FOR_ORDER).bands).toHaveLength(bands);
  expect(alone.stats().population).toBeGreaterThan(100);
  const stored = (world) => Buffer.concat(Array.from(saveSnapshot(world), (chunk) => chunk.slice()));
  for (const world of shared) {
    expect(Math.max(...world.pool.workerLoads())).toBeGreaterThan(0);
    expect(digestOf(world)).toBe(digestOf(alone));
    // Hues, diets and lineages are outside the digest, and must not depend on threads either.
    expect(stored(world).equals(stored(alone))).toBe(true);
  }
});

it('keeps bands of one phase a whole band apart, and covers each row once', async () => {
  const isSafe = fc.property(fc.nat(), fc.nat(), fc.integer({ min: 8, max: 4096 }), (seed, tick, height) => {
    const { bands, rowStep } = bandOrder({ seed, tick, height }, REACH, FOR_ORDER);
    expect(bands.reduce((sum, { rows }) => sum + rows, 0)).toBe(height);
    bands.forEach((band, index) => {
      const next = bands[(index + 1) % bands.length];
      expect((band.firstRow + rowStep * band.rows + height) % height).toBe(next.firstRow);
      if (next !== band) expect([next.phase === band.phase, band.rows < 16]).toEqual([false, false]);
    });
  });
  await fc.assert(isSafe);
});

// A change here changes the future of every stored world. It needs a new rulesVersion, and old files must still open.
it('keeps the digest that stored histories rest on', () => {
  expect(digestOf(run(worldOf({}), 3000))).toBe('d8c27ac4cc7b4aa8f01e99f46711ed2b32f02204dcfb59f0376dad1b774a301e');
});
