// Here the stones gain a parameter, a statistic, a layer, a list and a layout, as they might in a later version.
import { readFileSync, writeFileSync } from 'node:fs';
import { afterEach, describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { digestOf } from '../../sim/core/digest.ts';
import { Layer } from '../../sim/core/layers.ts';
import { emptyLists } from '../../sim/core/lists.ts';
import { fixed, offAt, whole } from '../../sim/core/params.ts';
import { entry, wholeNumber } from '../../sim/core/scene-lists.ts';
import { createWorld } from '../../sim/core/setup.ts';
import { restoreSnapshot, saveSnapshot } from '../../sim/core/snapshot.ts';
import { Checkpoint } from '../../sim/experiments/checkpoint.ts';
import { fingerprintOf } from '../../sim/experiments/fingerprint.ts';
import { readPlanFile } from '../../sim/experiments/plan-file.ts';
import { scenesOf, startAt } from '../../sim/experiments/start.ts';
import { writeSceneFile } from '../../sim/files/scene-file.ts';
import { readSourceFile } from '../../sim/files/source-file.ts';
import { Simulation } from '../../sim/history/simulation.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { picturePieces } from '../../sim/pictures/png.ts';
import { planPicture } from '../../sim/pictures/shot.ts';
import { stones } from '../../sim/worlds/stones/index.ts';
import { planFile } from '../experiments/support.ts';
import { query, recorded, reopened } from '../history/support.ts';
import { released, releasedJson } from '../release/support.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';

const AS_RELEASED = { layers: undefined, lists: undefined, ...stones };
afterEach(() => Object.assign(stones, AS_RELEASED));

const TEXT = ['Land', 'Label', 'Help.'];
const SMALL = { world: 'stones', width: 3, params: { hidden: 1 } };
const GROUND = [
  [100, 0, 100],
  [100, 100, 200],
  [7, 100, 100],
];

function addParam(spec) {
  stones.params = { ...stones.params, relief: spec };
}

function addLayerAndList() {
  const ground = { label: 'Ground', help: 'Help.', min: 0, max: 200, off: 100, colours: ['#000000', '#ffffff'] };
  const item = ({ width }) => entry({ tick: wholeNumber(0, 99), x: z.optional(wholeNumber(0, width - 1)) });
  const lists = { visits: { maxLength: 2, item } };
  const equipped =
    (make) =>
    (setup, ...rest) =>
      Object.assign(make(setup, ...rest), { layers: { ground: new Layer(ground, setup) }, lists: emptyLists(lists) });
  Object.assign(stones, {
    layers: { ground },
    lists,
    create: equipped(stones.create),
    restore: equipped(stones.restore),
  });
}

/** Writes a world in each stored form. */
function store(world) {
  const at = scratchFolder();
  writeSceneFile(at('world.json'), world);
  writeFileSync(at('world.png'), Buffer.concat([...picturePieces(world, planPicture(world, { scale: 1 }), true)]));
  const simulation = Simulation.of(world);
  simulation.recordTo(at('world.vivarium'));
  simulation.close();
  const checkpoint = new Checkpoint(at(), 1);
  checkpoint.save(world, { tallies: [], series: [] });
  checkpoint.close();
  return at;
}

function storedBytes(world) {
  const at = store(world);
  const tables = ['settings', 'snapshots', 'snapshot_chunks'];
  return [
    digestOf(world),
    readFileSync(at('world.json'), 'utf8'),
    readFileSync(at('world.png')),
    ...tables.map((table) => query(at('world.vivarium'), `SELECT * FROM ${table}`)),
  ];
}

/** The world as it comes back from a scene, a picture, a world file, a checkpoint and the start of a sweep. */
function copiesOf(world) {
  const at = store(world);
  const checkpoint = new Checkpoint(at(), 1);
  const resumed = checkpoint.resume(1).world;
  checkpoint.close();
  const scenes = [...['world.json', 'world.png'].map((name) => readSourceFile(at(name))), scenesOf(startAt(world))(1)];
  return [...scenes.map((scene) => createWorld(scene, {}, 1)), reopened(at('world.vivarium')).world, resumed];
}

const fingerprintWith = (more) =>
  fingerprintOf(readPlanFile(planFile(scratchFolder()('plan.json'), { world: 'stones', ticks: 5, seeds: 1, ...more })));

describe('a new parameter', () => {
  it('changes no digest, stored byte or fingerprint while it is off', () => {
    const before = [storedBytes(worldOf(SMALL)), fingerprintWith({}), fingerprintWith({})];
    addParam(offAt(0, whole(0, 0, 100, TEXT)));
    const after = [storedBytes(worldOf(SMALL)), fingerprintWith({}), fingerprintWith({ params: { relief: 0 } })];
    expect(after).toEqual(before);
  });

  it('counts, and is stored, while it is on', () => {
    addParam(offAt(0, whole(0, 0, 100, TEXT)));
    const world = worldOf({ ...SMALL, params: { hidden: 1, relief: 5 } });
    expect(digestOf(world)).not.toBe(digestOf(worldOf(SMALL)));
    expect(fingerprintWith({ params: { relief: 5 } })).not.toEqual(fingerprintWith({}));
    for (const copy of copiesOf(world)) expect(copy.setup.params.relief).toBe(5);
  });

  it('can be turned on and off again in a history', () => {
    addParam(offAt(0, whole(0, 0, 100, TEXT)));
    const path = scratchFolder()('world.vivarium');
    const simulation = recorded(path, SMALL);
    for (const relief of [5, 0]) {
      simulation.editor.setParams({ relief });
      run(simulation, 2).saver.snapshot();
    }
    simulation.close();
    const { world, history } = reopened(path);
    expect([verifyHistory(history, 1), world.setup.params.relief]).toEqual([3, 0]);
  });

  it('has its default in a new world, and is off in an existing one that lacks it', () => {
    addParam(fixed(offAt(0, whole(60, 0, 100, TEXT))));
    expect(worldOf(SMALL).setup.params.relief).toBe(60);
    expect(fingerprintWith({ params: { relief: 0 } })).not.toEqual(fingerprintWith({}));
    const [scene, picture] = ['stones.json', 'stones.png'].map((name) => readSourceFile(released(name)));
    const worlds = [
      createWorld(scene, {}, 1),
      createWorld(picture, {}, 1),
      reopened(released('stones.vivarium')).world,
    ];
    for (const world of worlds) {
      expect(world.setup.params.relief).toBe(0);
      expect(digestOf(run(world, 20))).toBe(releasedJson('output/run-stones.json').digest);
    }
    expect(() => createWorld(scene, { params: { relief: 9 } }, 1)).toThrow('relief cannot change');
  });
});

describe('a new layer and a new list', () => {
  it('change no digest or stored byte while they are off', () => {
    const before = storedBytes(worldOf(SMALL));
    addLayerAndList();
    expect(storedBytes(worldOf(SMALL))).toEqual(before);
    expect(storedBytes(worldOf({ ...SMALL, ground: GROUND.map(() => [100, 100, 100]), visits: [] }))).toEqual(before);
  });

  it('count in the digest, cell by cell and item by item', () => {
    addLayerAndList();
    const scenes = [
      {},
      { ground: GROUND },
      { ground: GROUND.toReversed() },
      { visits: [{ tick: 1 }] },
      { visits: [{ tick: 2 }] },
    ];
    expect(new Set(scenes.map((scene) => digestOf(worldOf({ ...SMALL, ...scene })))).size).toBe(scenes.length);
  });

  it('come back from each stored form', () => {
    addLayerAndList();
    const world = worldOf({ ...SMALL, ground: GROUND, visits: [{ tick: 3 }] });
    world.lists.visits = [...world.lists.visits, { x: 2, tick: 4 }];
    for (const copy of copiesOf(world)) {
      expect(Array.from(copy.layers.ground.rows(), (row) => [...row])).toEqual(GROUND);
      expect(copy.lists.visits).toEqual([{ tick: 3 }, { tick: 4, x: 2 }]);
      expect(digestOf(copy)).toBe(digestOf(world));
    }
  });

  it.each([
    [{ ground: 100 }, 'ground must be a list of 3 rows'],
    [{ ground: GROUND.slice(1) }, 'ground must be a list of 3 rows, one for each row of the world, and it has 2.'],
    [{ ground: GROUND.with(1, [1, 2]) }, 'ground[1] must be a list of 3 numbers'],
    [{ ground: GROUND.with(2, [1, 201, 3]) }, 'ground[2][1] must be a whole number from 0 to 200, not 201.'],
    [{ grund: GROUND }, /grund.*ground/],
    [{ visits: [{ tick: 1, x: 3 }] }, 'visits[0].x must be a whole number from 0 to 2, not 3.'],
    [{ visits: [1, 2, 3] }, 'visits has 3 entries, and 2 is the most.'],
  ])('refuse %j by name', (scene, message) => {
    addLayerAndList();
    expect(() => worldOf({ ...SMALL, ...scene })).toThrow(message);
  });

  it('are refused in a snapshot that is damaged, or that a version without them reads', () => {
    addLayerAndList();
    const { setup } = worldOf(SMALL);
    const chunksOf = (scene) =>
      Array.from(saveSnapshot(worldOf({ ...SMALL, ...scene })), (each) => new Uint8Array(each));
    const restoring = (chunks) => () => restoreSnapshot(stones, setup, chunks.values(), 1);
    const withLayer = chunksOf({ ground: GROUND });
    const withList = chunksOf({ visits: [{ tick: 1 }] });
    expect(restoring(withLayer.with(1, withLayer[1].with(0, 201)))).toThrow('impossible');
    expect(restoring(withLayer.with(1, withLayer[1].slice(1)))).toThrow('impossible');
    Object.assign(stones, AS_RELEASED);
    for (const chunks of [withLayer, withList]) expect(restoring(chunks)).toThrow('newer Vivarium');
  });
});

it('tells restore the layout of an old snapshot and of a new one, and refuses a later one', () => {
  const told = [];
  const next = ++stones.snapshotLayout;
  stones.restore = (setup, chunks, threads, layout) => {
    told.push(layout);
    return AS_RELEASED.restore(setup, chunks, threads, layout);
  };
  reopened(released('stones.vivarium'));
  createWorld(readSourceFile(released('stones.png')), {}, 1);
  expect(told.splice(0)).toEqual([1, 1]);
  copiesOf(worldOf(SMALL));
  expect(told).toEqual([next, next, next, next]);

  const at = store(worldOf(SMALL));
  stones.snapshotLayout--;
  expect(() => createWorld(readSourceFile(at('world.png')), {}, 1)).toThrow('newer Vivarium');
});
