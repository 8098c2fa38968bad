// @module-tag slow
import { copyFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { query, SMALL } from '../history/support.ts';
import { scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

let at;
let app;

const page = (call, args = {}) => app.page(call, args);
const branches = () => page('history').branches.map(({ id, name }) => `${id} ${name}`);
const sunTo = (value) => `Sun at the top from 16 to ${value}`;
const notes = () => page('history').diary.filter(({ kind }) => kind === 'note');

async function forkAt(tick, sunTop) {
  await page('goToEnd', { branch: 1 });
  await page('goToTick', { tick });
  page('setParams', { params: { sunTop } });
  await page('goToTick', { tick: tick + 5 });
}

function saved(name) {
  app.main('save', { path: at(name), overwrite: true });
  return at(name);
}

async function snapshot(name) {
  page('takeSnapshot', { name });
  await expect.poll(() => page('history').snapshots.map((each) => each.name)).toContain(name);
  return page('history').snapshots.find((each) => each.name === name).id;
}

beforeEach(async () => {
  at = scratchFolder();
  app = hostIn(at('runs'));
  page('create', { world: 'bots', options: { seed: 1, size: SMALL, params: SMALL.params } });
  await page('goToTick', { tick: 40 });
  await forkAt(30, 4);
  await forkAt(10, 5);
});

it('deletes one branch, however often it is asked to, and leaves the others their ids', () => {
  page('deleteItem', { kind: 'branch', id: 1 });
  expect(() => page('deleteItem', { kind: 'branch', id: 1 })).toThrow('That branch is no longer there.');
  expect(branches()).toEqual([`2 ${sunTo(4)}`, `3 ${sunTo(5)}`]);
  app.main('open', { path: saved('a.vivarium') });
  expect(query(at('a.vivarium'), 'SELECT id, parent, fork_tick FROM branches')).toEqual([
    { id: 2, parent: null, fork_tick: 0 },
    { id: 3, parent: 2, fork_tick: 10 },
  ]);
});

it('opens a file in which a branch has become the child of a younger one', async () => {
  await forkAt(35, 6);
  const { digest } = app.now();
  page('deleteItem', { kind: 'branch', id: 1 });
  app.main('open', { path: saved('a.vivarium') });
  expect(page('history').branches.map(({ parent }) => parent)).toEqual([4, 4, null]);
  expect(app.now().digest).toBe(digest);
});

it('never gives an id twice, also after a save', async () => {
  page('addNote', { tick: 15, text: 'First' });
  const [note] = notes();
  const snapshotId = await snapshot('First');
  await page('goToEnd', { branch: 1 });
  page('deleteItem', { kind: 'branch', id: 3 });
  app.main('open', { path: saved('a.vivarium') });
  await forkAt(20, 6);
  page('addNote', { tick: 25, text: 'Second' });
  expect(branches()).toEqual(['1 Main', `2 ${sunTo(4)}`, `4 ${sunTo(6)}`]);
  expect(notes()[0].id).toBeGreaterThan(note.id);
  expect(await snapshot('Second')).toBeGreaterThan(snapshotId);
});

it('brings back a branch, a snapshot and a note with every row, in turn with the edits', async () => {
  await page('goToEnd', { branch: 1 });
  page('addNote', { tick: 5, text: 'Shared' });
  const [shared] = notes();
  await snapshot('Only on Main');
  await page('goToEnd', { branch: 3 });
  const own = await snapshot('Own');
  const rows = (path) => [
    ...['branches', 'generations', 'edits', 'diary'].map((table) => query(path, `SELECT * FROM ${table}`)),
    query(path, 'SELECT * FROM snapshots JOIN snapshot_chunks ON snapshot = id WHERE name NOT NULL'),
  ];
  const before = rows(saved('before.vivarium'));

  page('deleteItem', { kind: 'branch', id: 1 });
  page('setParams', { params: { sunTop: 7 } });
  page('deleteItem', { kind: 'snapshot', id: own });
  page('deleteItem', { kind: 'note', id: shared.id });
  expect([page('history').snapshots, notes()]).toEqual([[], []]);
  const without = rows(saved('without.vivarium'));
  expect([without[0].length, without[3].filter(({ kind }) => kind === 'note'), without[4]]).toEqual([2, [], []]);

  const offers = [];
  for (let count = 0; count < 4; count++) {
    offers.push(app.now().undo);
    await page('undo');
  }
  expect(offers).toEqual([
    'Deleted the note “Shared”',
    'Deleted the snapshot “Own”',
    expect.stringContaining('→ 7'),
    'Deleted the branch “Main”',
  ]);
  expect(rows(saved('after.vivarium'))).toEqual(before);
  for (let count = 0; count < 4; count++) await page('redo');
  expect([branches().length, app.now().params.sunTop, notes()]).toEqual([2, 7, []]);
});

it('undoes a deletion without pausing the world', async () => {
  page('deleteItem', { kind: 'branch', id: 2 });
  page('play', { running: true });
  await page('undo');
  expect([app.now().running, branches().length]).toEqual([true, 3]);
});

it('brings a branch back out of turn, beside one that has taken its name', () => {
  page('deleteItem', { kind: 'branch', id: 1 });
  page('renameBranch', { id: 3, name: 'main' });
  page('setParams', { params: { sunTop: 7 } });
  page('restoreItem', { kind: 'branch', id: 1 });
  expect(branches()).toEqual(['1 Main (restored)', `2 ${sunTo(4)}`, '3 main']);
  expect(app.now().params.sunTop).toBe(7);
});

it('keeps the snapshots of a past that a deleted branch shares', async () => {
  await page('goToTick', { tick: 5 });
  const id = await snapshot('Early');
  page('deleteItem', { kind: 'branch', id: 1 });
  expect(page('history').snapshots).toMatchObject([{ id, branch: 2, isOnPath: true }]);
});

it('has a deletion still to undo after a crash', async () => {
  page('deleteItem', { kind: 'branch', id: 2 });
  const { path } = app.host.current.simulation.history;
  app = hostIn(at('other runs'));
  for (const suffix of ['', '-wal']) copyFileSync(path + suffix, at(`crashed.vivarium${suffix}`));
  app.main('open', { path: at('crashed.vivarium') });
  expect(branches()).toHaveLength(2);
  await page('undo');
  expect(branches()).toHaveLength(3);
});

it('can still bring a branch back in a run that was left and taken up again', async () => {
  const before = branches();
  page('deleteItem', { kind: 'branch', id: 2 });
  const { run } = app.host.current.record;
  page('startAgain');
  page('resumeRun', { run });
  expect(branches()).toHaveLength(2);
  await page('undo');
  expect(branches()).toEqual(before);
});

it('empties the trash as it closes a run that is over its budget', () => {
  page('deleteItem', { kind: 'branch', id: 2 });
  const { path, db } = app.host.current.simulation.history;
  db.exec('UPDATE settings SET budget = 1000000; CREATE TABLE ballast AS SELECT zeroblob(2000000)');
  app.host.close();
  expect(query(path, 'SELECT DISTINCT branch FROM generations')).toEqual([{ branch: 1 }, { branch: 3 }]);
});

it.each(['in the trash', 'erased'])(
  'says of an id that is %s that it is gone, and not that the file is damaged',
  async (how) => {
    page('addNote', { tick: 15, text: 'A note' });
    const ids = { branch: 2, note: notes()[0].id, snapshot: await snapshot('Here') };
    for (const [kind, id] of Object.entries(ids)) page('deleteItem', { kind, id });
    if (how === 'erased') app.main('open', { path: saved('a.vivarium') });
    const refusals = [
      ['branch', 'goToEnd', { branch: 2 }],
      ['branch', 'compare', { branch: 2 }],
      ['branch', 'renameBranch', { id: 2, name: 'Dusk' }],
      ['snapshot', 'goToSnapshot', { id: ids.snapshot }],
      ...Object.entries(ids).map(([kind, id]) => [kind, 'deleteItem', { kind, id }]),
    ];
    for (const [kind, call, args] of refusals)
      await expect(async () => page(call, args)).rejects.toThrow(new Error(`That ${kind} is no longer there.`));
  },
);
