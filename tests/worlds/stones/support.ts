import * as fc from 'fast-check';
import { restoreSnapshot, saveSnapshot } from '../../../sim/core/snapshot.ts';
import { ReferenceStones } from '../../../sim/worlds/stones/reference.ts';
import { readStones } from '../../../sim/worlds/stones/scene.ts';
import { listsOf, worldOf } from '../../support/worlds.ts';

export const stonesOf = (scene, options) => worldOf({ world: 'stones', ...scene }, options);
export const referenceOf = (world) => new ReferenceStones(world.setup, readStones(world.setup, listsOf(world)));

export const copyOf = (world) =>
  restoreSnapshot(
    world.kind,
    world.setup,
    Array.from(saveSnapshot(world), (chunk) => new Uint8Array(chunk)).values(),
    1,
  );

export const anyChange = fc.record({
  view: fc.constantFrom('centred', 'fixed'),
  wrap: fc.boolean(),
  moveOnce: fc.boolean(),
  lines: fc.constantFrom('touching', 'sight'),
  diagonals: fc.boolean(),
  exchange: fc.constantFrom('random', 'evolved'),
  exchangeFactor: fc.constantFrom(0, 1e-20, 0.003, 0.1, 0.37, 0.9, 1),
  mutationRate: fc.constantFrom(0, 0.0002, 0.02, 0.5, 1),
});

export const anyScene = fc.integer({ min: 2, max: 11 }).chain((side) =>
  fc
    .record({
      seed: fc.nat(),
      tick: fc.nat(1000),
      stones: fc.integer({ min: 3, max: side * side - 1 }),
      hidden: fc.constantFrom(1, 2, 4, 5, 9),
      isNear: fc.boolean(),
      rest: anyChange,
    })
    .map(({ seed, tick, isNear, rest, ...fixed }) => ({
      seed,
      tick,
      width: side,
      height: side,
      params: { ...fixed, ...rest, ...(isNear && { view: 'near' }) },
    })),
);
