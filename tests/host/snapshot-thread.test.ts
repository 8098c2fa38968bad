import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { packSnapshot } from '../../sim/history/snapshot-writer.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { hostIn } from './support.ts';

describe.each(['bots', 'wild'])('a copy of %s', (name) => {
  const changes = [{ tick: 500, name: 'Meteor', kill: { share: 1, area: { x: 10, y: 10, radius: 8 } } }];
  const newWorld = (threads) => worldOf({ world: name, width: 32, height: 100, changes }, { threads });
  const strain = { brush: 'strain', strain: 'Marked', size: 21, path: [[10, 10]] };
  const ground = { brush: 'ground', value: 200, size: 9, path: [[20, 20]] };

  function expectSameSnapshot(world) {
    const { kind } = world;
    const { lists, copy } = structuredClone({ lists: world.lists, copy: world.copy() });
    const expected = packSnapshot(world);
    run(world, 3);
    const packed = packSnapshot({ ...kind.readCopy(copy), kind, lists });
    expect(packed.digest).toBe(expected.digest);
    expect(Buffer.concat(packed.chunks).equals(Buffer.concat(expected.chunks))).toBe(true);
  }

  it('gives the bytes that the world gave, whatever was read before it', () => {
    const world = run(newWorld(1), 60);
    expectSameSnapshot(world);
    for (const action of [strain, ground]) world.plan(action).apply();
    expectSameSnapshot(run(world, 5));
    expectSameSnapshot(run(world, 60));
    expectSameSnapshot(run(newWorld(1), 1));
    expectSameSnapshot(run(newWorld(2), 20));
  });
});

it('stores snapshots from another thread flat out, before history changes, and goes on without it after a fault', async () => {
  const { host, page, notices } = hostIn(scratchFolder()('runs'));
  page('create', { world: 'bots', options: { size: { width: 128, height: 128 }, params: { density: 0.05 } } });
  const { simulation, playback } = host.current;
  const { world, history } = simulation;
  const stored = () => history.snapshots().map(({ tick }) => tick);
  /** One tick of the clock, after which a snapshot is due. */
  function tickFlatOut() {
    simulation.playhead.current.schedule.runningMs = 1e9;
    page('setSpeed', { speed: null });
    page('play', { running: true });
    playback.clock.tick();
    playback.clock.hold(true);
  }

  tickFlatOut();
  expect([stored(), simulation.saver.isSnapshotDue]).toEqual([[0], false]);
  page('act', { action: { brush: 'erase', size: 15, path: [[4, 4]] } });
  expect(stored()).toEqual([0, 1]);

  tickFlatOut();
  while (stored().length < 3) {
    await delay(10);
    host.current.commit();
  }
  expect(verifyHistory(history, 1)).toBe(3);

  // The disk fills while one is being packed, and the next is due before that one is stored.
  const { snapshotThread, storage, activity } = host.current;
  tickFlatOut();
  history.db.pragma(`max_page_count = ${history.db.pragma('page_count', { simple: true })}`);
  simulation.playhead.current.schedule.runningMs = 1e9;
  snapshotThread.takeIfDue();
  expect([storage.isFailing, playback.clock.running]).toEqual([true, false]);
  history.db.pragma('max_page_count = 1000000');
  host.current.commit();

  const logged = vi.spyOn(console, 'error').mockImplementationOnce(() => undefined);
  world.copy = () => null;
  tickFlatOut();
  snapshotThread.finish();
  expect([playback.clock.running, logged.mock.calls.length]).toEqual([true, 1]);
  tickFlatOut();
  activity.finishSnapshot();
  expect(stored()).toEqual([0, 1, 2, 5]);
  expect(notices()).toEqual([expect.stringContaining('This run cannot be stored')]);
});
