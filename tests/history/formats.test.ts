// A file of each format version that was ever released. They are never made again.
import { spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { addNote } from '../../sim/history/history-changes.ts';
import { FORMAT_VERSION } from '../../sim/history/schema.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { fixture, run, scratchFolder, worldOf } from '../support/worlds.ts';
import { query, recorded, reopened } from './support.ts';

it('opens format 1 whole: bots with an edit on each of two branches, and a named snapshot', () => {
  const { world, history, position } = reopened(fixture('format-1-bots.vivarium'));
  const straight = run(worldOf({ seed: 5, width: 24, height: 16 }), 20);
  straight.setParams({ ...straight.setup.params, shade: 2 });
  expect(position).toEqual({ branch: 2, tick: 45, edits: 1 });
  expect(digestOf(world)).toBe(digestOf(run(straight, 25)));
  expect(history.branches().map(({ lastTick }) => lastTick)).toEqual([40, 45]);
  expect(history.snapshots().flatMap(({ name }) => name ?? [])).toEqual(['Early days']);
  expect(verifyHistory(history, 1)).toBe(4);
});

it('opens format 1 whole: stones with evolved exchange, and one added by hand', () => {
  const { world, history } = reopened(fixture('format-1-stones.vivarium'));
  const straight = run(worldOf({ world: 'stones', seed: 5, width: 5, params: { exchange: 'evolved' } }), 10);
  straight.plan({ do: 'add', at: { x: 2, y: 2 } }).apply();
  expect(digestOf(world)).toBe(digestOf(run(straight, 10)));
  // The file counts mutated weights apart, under 1% of all, where a new run leaves them to their founders.
  const founders = straight.descent().clades.map(({ label, shares }) => ({
    label,
    shares: shares.map((share) => expect.closeTo(share, 2)),
  }));
  expect(world.descent().clades).toMatchObject([...founders, { label: 'Mutations' }]);
  expect(verifyHistory(history, 1)).toBe(2);
});

it('opens format 2 whole: bots with families, a diary, a budget and two branches', () => {
  const { world, history } = reopened(fixture('format-2-bots.vivarium'));
  const straight = run(worldOf({ seed: 5, width: 32, height: 24, params: { sunPace: 0, sunBottom: 16 } }), 600);
  straight.setParams({ ...straight.setup.params, sunTop: 12 });
  expect(digestOf(world)).toBe(digestOf(run(straight, 300)));
  expect(world.descent()).toEqual(straight.descent());
  expect([history.budget(), history.diary().length > 0]).toEqual([20_000_000, true]);
  expect(verifyHistory(history, 1)).toBe(history.snapshots().length);
});

it('opens format 3 whole: bots whose first branch was deleted, so that an older one hangs from a younger', () => {
  const { world, history } = reopened(fixture('format-3-bots.vivarium'));
  const straight = run(worldOf({ seed: 5, width: 24, height: 16 }), 20);
  straight.setParams({ ...straight.setup.params, shade: 3 });
  expect(digestOf(world)).toBe(digestOf(run(straight, 10)));
  expect(history.branches().map(({ id, parent, lastTick }) => [id, parent, lastTick])).toEqual([
    [2, 3, 20],
    [3, null, 30],
  ]);
  expect(history.diary()).toContainEqual(expect.objectContaining({ tick: 5, text: 'Early' }));
  expect(verifyHistory(history, 1)).toBe(history.snapshots().length);
});

it('opens format 3 whole: the wild, with painted water, and a ramp and a drought under way in a snapshot', () => {
  const { world, history } = reopened(fixture('format-3-wild.vivarium'));
  const changes = [
    { tick: 20, params: { sunTop: 12 }, over: 100 },
    { tick: 5, every: 30, kill: { share: 1, area: { radius: 3 } } },
  ];
  const straight = run(worldOf({ world: 'wild', seed: 5, width: 32, height: 24, changes }), 40);
  straight
    .plan({
      brush: 'water',
      size: 2,
      shape: 'line',
      path: [
        [2, 2],
        [12, 9],
      ],
    })
    .apply();
  straight.calendar.plan({
    add: [{ ground: { share: 0.5, area: { x: 20, y: 10, radius: 4 } }, lasts: 50 }],
    remove: [],
  })();
  expect(digestOf(world)).toBe(digestOf(run(straight, 30)));
  expect(history.snapshots().map(({ tick }) => tick)).toContain(55);
  expect(verifyHistory(history, 1)).toBe(history.snapshots().length);
});

it.each(['format-1-bots', 'format-1-stones', 'format-2-bots', 'gomoku-1'])(
  'moves %s to the present format with every row, and goes on from its last branch id',
  (name) => {
    const path = scratchFolder()('old.vivarium');
    copyFileSync(fixture(`${name}.vivarium`), path);
    const tables = query(path, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
    const rows = () => tables.map((table) => query(path, `SELECT * FROM ${table.name}`));
    const before = rows();
    const simulation = reopened(path);
    simulation.recordInPlace();
    simulation.close();
    expect(rows()).toMatchObject(before);
    expect(query(path, 'PRAGMA user_version')).toEqual([{ user_version: FORMAT_VERSION }]);
    expect(query(path, 'PRAGMA freelist_count')).toEqual([{ freelist_count: 0 }]);
    expect(query(path, 'SELECT last_branch_id id FROM settings')).toEqual(
      query(path, 'SELECT max(id) id FROM branches'),
    );
  },
);

function newFile() {
  const path = scratchFolder()('new.vivarium');
  const simulation = run(recorded(path), 5);
  simulation.commit();
  simulation.close();
  return path;
}

it('puts the key columns of the statistics first', () => {
  expect(Object.keys(query(newFile(), 'SELECT * FROM generations')[0]).slice(0, 2)).toEqual(['branch', 'tick']);
});

it.skipIf(spawnSync('sqlite3', ['--version']).error)('makes files that the system’s sqlite3 finds whole', () => {
  expect(spawnSync('sqlite3', [newFile(), 'PRAGMA integrity_check'], { encoding: 'utf8' }).stdout.trim()).toBe('ok');
});

it('goes on with a file of format 1, which then is of the present format and has lost nothing', () => {
  const path = scratchFolder()('old.vivarium');
  copyFileSync(fixture('format-1-bots.vivarium'), path);
  const simulation = reopened(path);
  simulation.recordInPlace();
  addNote(simulation, 'Still here');
  run(simulation, 100).saver.snapshot();
  simulation.close();
  const { history } = reopened(path);
  expect(query(path, 'PRAGMA user_version')).toEqual([{ user_version: FORMAT_VERSION }]);
  expect(history.diary()).toContainEqual(expect.objectContaining({ tick: 45, text: 'Still here' }));
  expect(history.snapshots().flatMap(({ name }) => name ?? [])).toEqual(['Early days']);
  expect(verifyHistory(history, 1)).toBeGreaterThan(4);
});
