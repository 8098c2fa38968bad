// @module-tag slow
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { restoreSnapshot, saveSnapshot } from '../../sim/core/snapshot.ts';
import { sceneText } from '../../sim/files/scene-file.ts';
import { cases } from '../support/cases.ts';
import { listsOf, run, worldOf } from '../support/worlds.ts';

const SMALL = { width: 20, height: 12 };
const STILL = { upkeep: 0, maxAge: 0, foodRain: 0, edges: 'torus' };
const empty = (changes, rest) => worldOf({ ...SMALL, bots: [], params: STILL, changes, ...rest });
const sunAt = (world, ticks) => ticks.map((tick) => run(world, tick - world.setup.tick).setup.params.sunTop);
const written = (world) => JSON.parse([...sceneText(world)].join(''));

it.each([
  ['bots', SMALL, { sunTop: 8 }],
  ['wild', SMALL, { sap: 8 }],
  ['stones', { width: 19 }, { mutationRate: 0.5 }],
  ['life', SMALL, { rule: 'B36/S23' }],
  ['gomoku', { params: { population: 4, challenges: 2 } }, { mutationRate: 0.5 }],
])('changes parameters in %s as a hand would, and holds the change until then', (world, rest, params) => {
  const planned = run(worldOf({ world, ...rest, changes: [{ tick: 2, params }] }), 1);
  const byHand = run(worldOf({ world, ...rest }), 1);
  expect(written(planned).changes).toEqual([{ tick: 2, params }]);
  expect(digestOf(planned)).not.toBe(digestOf(byHand));
  run(byHand, 1).setParams({ ...byHand.setup.params, ...params });
  expect(digestOf(run(planned, 1))).toBe(digestOf(byHand));
});

it('makes the changes of one tick in their order, and those of the first tick at once', () => {
  const changes = [5, 9, 7].map((sunTop, index) => ({ tick: Math.min(index, 1), params: { sunTop } }));
  expect(sunAt(empty(changes), [0, 1])).toEqual([5, 7]);
});

it('repeats up to and including until', () => {
  const world = empty([{ tick: 2, every: 3, until: 8, release: { genome: [], count: 2 } }]);
  expect(world.ending()).toBeNull();
  expect(Array.from({ length: 12 }, () => run(world, 1).stats().population)).toEqual([
    0, 2, 2, 2, 4, 4, 4, 6, 6, 6, 6, 6,
  ]);
  expect(written(world).changes).toBeUndefined();
});

it('ramps evenly from the value that it finds', () => {
  const world = empty([{ tick: 10, params: { sunTop: 6, mutationRate: 0.75 }, over: 20 }]);
  expect(sunAt(world, [10, 12, 20])).toEqual([16, 15, 11]);
  expect(world.setup.params.mutationRate).toBe(0.5);
  expect(sunAt(world, [28, 30, 40])).toEqual([7, 6, 6]);
  expect(world.calendar.pending).toEqual([]);
});

it('skips a change that would last while another holds its parameter, but not one that begins as that ends', () => {
  const dim = (tick, sunTop) => ({ tick, lasts: 4, params: { sunTop } });
  expect(sunAt(empty([dim(5, 3), dim(1, 8), dim(3, 1)]), [0, 1, 3, 5, 8, 9, 20])).toEqual([16, 8, 8, 3, 3, 16, 16]);
});

it('floods a disc across joined edges, clears a box, and sets the ground', () => {
  const world = empty([
    { tick: 0, wall: { water: true, area: { x: 0, y: 0, radius: 1 } } },
    { tick: 0, wall: { on: false, area: { x: 1, y: 0, width: 5, height: 5 } } },
    { tick: 0, ground: { value: 40, area: { x: 18, y: 2, width: 2, height: 1 } } },
  ]);
  const wet = [
    [0, 0],
    [19, 0],
    [0, 1],
    [0, 11],
  ];
  expect(listsOf(world).walls).toEqual(wet.map(([x, y]) => ({ x, y, water: true })));
  expect([...world.layers.ground.row(2).subarray(16)]).toEqual([100, 100, 40, 40]);
});

it('releases as many as fit, and drops a disc with no centre on a new place each time', () => {
  const area = { x: 3, y: 3, width: 2, height: 2 };
  expect(empty([{ tick: 0, release: { genome: [7], count: 99, area } }]).stats().population).toBe(4);
  const world = run(empty([{ tick: 1, every: 1, wall: { area: { radius: 0 } } }]), 20);
  expect(listsOf(world).walls.length).toBeGreaterThan(15);
});

it('kills a share of one trade, with no corpse, and counts the deaths', () => {
  const scene = { world: 'wild', width: 200, height: 100, params: { density: 1, lakes: 0 } };
  const before = run(worldOf(scene), 1).stats();
  const world = run(worldOf({ ...scene, changes: [{ tick: 1, kill: { share: 0.75, trade: 'Grazer' } }] }), 1);
  const after = world.stats();
  const killed = before.grazers - after.grazers;
  expect(after).toMatchObject({
    plants: before.plants,
    hunters: before.hunters,
    foodCells: before.foodCells,
    deaths: before.deaths + killed,
  });
  expect(Math.abs(killed - 0.75 * before.grazers)).toBeLessThan(4 * Math.sqrt(0.1875 * before.grazers));
  expect(world.calendar.events).toEqual([{ kind: 'planned', text: `As planned: killed ${killed} grazers.` }]);
});

describe.each(['bots', 'wild'])('in %s', (name) => {
  const area = fc.constantFrom({ radius: 5 }, { x: 1, y: 60, radius: 9 }, { x: 4, y: 4, width: 20, height: 70 });
  const effect = fc.oneof(
    fc.record({ kill: fc.record({ share: fc.constantFrom(0.3, 1), area }) }),
    fc.record({ release: fc.record({ genome: fc.constant([20, 30, 62, 61]), count: fc.constant(9), area }) }),
    fc.record({ ground: fc.record({ value: fc.nat(200), area }) }),
    fc.record({ ground: fc.record({ share: fc.constant(0.2), area }), lasts: fc.constant(7) }),
    fc.record({ params: fc.record({ shade: fc.nat(9) }), over: fc.constant(2), lasts: fc.constant(5) }),
    fc.record({ wall: fc.record({ on: fc.boolean(), water: fc.boolean(), area }) }),
    fc.record({ params: fc.record({ sunTop: fc.nat(40), mutationRate: fc.constant(0.9) }), over: fc.constant(7) }),
  );
  const time = fc.record({ tick: fc.nat(12), every: fc.integer({ min: 7, max: 9 }) }, { requiredKeys: ['tick'] });
  const anyChanges = fc.array(
    fc.tuple(time, effect).map((parts) => Object.assign({}, ...parts)),
    { minLength: 1, maxLength: 5 },
  );

  it('has the same future on three threads, after a snapshot and after a scene, at any tick', async () => {
    const agrees = fc.property(anyChanges, fc.nat(15), (changes, ticks) => {
      const scene = { world: name, width: 24, height: 100, changes };
      const world = run(worldOf(scene), ticks);
      world.setParams({ ...world.setup.params, sunTop: 33 });
      const threaded = run(worldOf(scene, { threads: 3 }), ticks);
      threaded.setParams(world.setup.params);
      const copies = [
        threaded,
        restoreSnapshot(world.kind, world.setup, saveSnapshot(world), 1),
        worldOf(written(world)),
      ];
      expect(copies.map(digestOf)).toEqual(Array(3).fill(digestOf(world)));
      expect(copies.map((copy) => digestOf(run(copy, 10)))).toEqual(Array(3).fill(digestOf(run(world, 10))));
      threaded.dispose();
    });
    await fc.assert(agrees, { numRuns: cases(5) });
  });
});

it('takes edits: a change for now is made at once, and one that has moved on is still found', () => {
  const repeating = { tick: 1, every: 2, params: { sunTop: 3 } };
  const world = run(empty([repeating, { tick: 2, params: { shade: 1 } }]), 3);
  world.calendar.plan({ add: [{ params: { sunTop: 9 } }], remove: [repeating] })();
  expect(sunAt(world, [3, 6])).toEqual([9, 9]);
  expect(() => world.calendar.plan({ add: [], remove: [{ tick: 2, params: { shade: 1 } }] })).toThrow(
    'no longer planned',
  );
});

it.each([
  [{ params: { sunTop: 1 } }, 'changes[0].tick is missing.'],
  [{ tick: 9 }, 'changes[0]: It needs params, kill, release, ground'],
  [{ tick: 4, params: { sunTop: 1 } }, 'changes[0]: Its time has passed: the world is at tick 5.'],
  [{ tick: 9, params: { sunTop: 1 }, kill: { share: 1 } }, 'It has params and kill.'],
  [{ tick: 9, params: { sunTop: 5000 } }, 'changes[0].params: sunTop must be'],
  [{ tick: 9, params: { edges: 'box' } }, 'edges is chosen when a world is made'],
  [{ tick: 9, params: { placement: 'north' }, over: 5 }, 'placement is not a number'],
  [{ tick: 9, every: 0, kill: { share: 1 } }, 'changes[0].every must be a whole number from 1'],
  [{ tick: 9, until: 20, kill: { share: 1 } }, 'until needs every.'],
  [{ tick: 9, kill: { share: 90 } }, 'changes[0].kill.share must be a number from 0 to 1'],
  [{ tick: 9, kill: { share: 1, trade: 'hunter' } }, 'changes[0].kill.trade cannot be given in this world'],
  [
    { tick: 9, wall: { area: { x: 15, y: 0, width: 6, height: 1 } } },
    'changes[0].wall.area: The box reaches the cell (20, 0), which is off the grid',
  ],
  [
    { tick: 9, wall: { area: { x: 20, y: 0, radius: 1 } } },
    'changes[0].wall.area.x must be a whole number from 0 to 19',
  ],
  [{ tick: 9, wall: { area: { x: 2, radius: 1 } } }, 'It must be a box'],
  [{ tick: 9, ground: { value: 201 } }, 'changes[0].ground.value must be a whole number from 0 to 200'],
  [{ tick: 9, ground: { value: 20, share: 0.5 } }, 'either a value or a share'],
  [{ tick: 9, lasts: 5, kill: { share: 1 } }, 'lasts needs params or ground'],
  [{ tick: 9, every: 7, over: 3, lasts: 5, params: { sunTop: 1 } }, 'every must be at least 8'],
  [{ tick: 9, over: 3, params: { sunTop: 1 }, from: { sunTop: 2 } }, 'only for a change that is under way'],
])('refuses a bad change by name: %#', (change, message) => {
  expect(() => empty([change], { tick: 5 })).toThrow(message);
});

it('refuses a cell change in a world without such things, and too many changes', () => {
  expect(() => worldOf({ world: 'life', changes: [{ tick: 1, kill: { share: 1 } }] })).toThrow(
    'changes[0].kill cannot be made in this world',
  );
  expect(() =>
    empty(Array(500).fill({ tick: 1, lasts: 1, ground: { share: 0 } }), { width: 100, height: 100 }),
  ).toThrow('cover 5,000,000 cells, and 4,194,304 is the most.');
  expect(() => empty(Array(10_001).fill({}))).toThrow('changes has 10,001 entries, and 10,000 is the most.');
});
