// @module-tag slow
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { verifyHistory } from '../../sim/history/verify.ts';
import { Runs } from '../../sim/host/runs.ts';
import { query } from '../history/support.ts';
import { hashOfFile, scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

let at;
let [host, page, main, now] = [];
let events;

function startHost() {
  ({ host, page, main, now } = hostIn(at('runs'), events));
}

function create(seed, params = {}) {
  page('create', { world: 'bots', options: { seed, size: { width: 32, height: 32 }, params } });
  for (let tick = 0; tick < 5; tick++) page('step', {});
}

beforeEach(() => {
  at = scratchFolder();
  events = [];
  startHost();
});

it('resumes an unsaved run at the next start, with its speed', () => {
  create(1);
  page('setSpeed', { speed: 20 });
  const before = now();
  main('quit', null);
  startHost();
  main('start', { resume: 'as it was' });
  expect(now()).toEqual(before);
});

it('starts a new world, says why and keeps the file, where the last run is damaged', () => {
  create(1);
  const path = host.current.simulation.history.path;
  main('quit', null);
  writeFileSync(path, 'ruined');
  startHost();
  main('start', { resume: 'as it was' });
  expect(now().title).toBe('Savanna');
  expect(events).toContainEqual({
    event: 'notice',
    notice: { tone: 'error', text: expect.stringContaining('could not be resumed') },
  });
  expect(existsSync(path)).toBe(true);
});

it('lists an unsaved run after New, and not one that its file holds', () => {
  create(1);
  const unsaved = now().digest;
  create(2);
  main('save', { path: at('two.vivarium'), overwrite: true });
  create(3);
  const { runs } = page('recentRuns', null);
  expect(runs).toMatchObject([{ seed: 1, tick: 5, thumbnail: expect.any(Uint8Array) }]);
  page('resumeRun', { run: runs[0].run });
  expect(now().digest).toBe(unsaved);
});

it('drops the longest unused runs beyond the caps, but never the last one left', async () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    create(seed);
    await new Promise((done) => setTimeout(done, 5));
  }
  const keptSeeds = (mostRuns, mostBytes) => {
    new Runs(at('runs')).prune(host.current.record.run, mostRuns, mostBytes);
    return page('recentRuns', null).runs.map(({ seed }) => seed);
  };
  expect(keptSeeds(3, 1e9)).toEqual([4, 3, 2]);
  expect(keptSeeds(3, 1)).toEqual([4]);
});

it('changes an opened file only on Save', () => {
  create(1);
  main('save', { path: at('a.vivarium'), overwrite: true });
  const saved = hashOfFile(at('a.vivarium'));
  main('open', { path: at('a.vivarium') });
  expect(now()).toMatchObject({ isSaved: true, running: false, title: 'a' });
  page('setParams', { params: { mutationRate: '0,5' } });
  page('takeSnapshot', { name: "it's; DROP TABLE edits" });
  expect([now().isSaved, hashOfFile(at('a.vivarium'))]).toEqual([false, saved]);
  expect(main('save', { path: at('a.vivarium'), overwrite: false })).toBe('saved');
  expect(query(at('a.vivarium'), 'SELECT name FROM snapshots WHERE name NOT NULL')).toEqual([
    { name: "it's; DROP TABLE edits" },
  ]);
});

it('asks before it saves over a file that has changed elsewhere', () => {
  create(1);
  main('save', { path: at('a.vivarium'), overwrite: true });
  writeFileSync(at('a.vivarium'), 'the work of another');
  const theirs = hashOfFile(at('a.vivarium'));
  expect(main('save', { path: at('a.vivarium'), overwrite: false })).toBe('changed elsewhere');
  expect(hashOfFile(at('a.vivarium'))).toBe(theirs);
});

it('no longer calls a run saved once its file is gone', () => {
  create(1);
  main('save', { path: at('a.vivarium'), overwrite: true });
  main('quit', null);
  rmSync(at('a.vivarium'));
  startHost();
  main('start', { resume: 'as it was' });
  expect(now()).toMatchObject({ tick: 5, isSaved: false });
  expect(events.findLast(({ notice }) => notice).notice.text).toContain('changed or removed');
});

it('counts a run as unsaved when it has run on and then returned to the saved moment', async () => {
  create(1);
  page('takeSnapshot', { name: 'here' });
  main('save', { path: at('a.vivarium'), overwrite: true });
  page('step', {});
  await page('goToSnapshot', { id: page('history', {}).snapshots[0].id });
  expect(now()).toMatchObject({ tick: 5, lastTick: 6, isSaved: false, isInThePast: true });
});

it.each([
  ['a missing file', () => main('open', { path: at('none.vivarium') }), 'no such file'],
  [
    'an oversized world',
    () => page('create', { world: 'bots', options: { size: { width: '9999', height: '9' } } }),
    'from 8 to 4,096',
  ],
  ['a value out of range', () => page('setParams', { params: { sunTop: 5, shade: 999 } }), 'shade must be'],
  ['a fixed parameter', () => page('setParams', { params: { edges: 'box' } }), 'edges cannot change'],
  [
    'a save to nowhere',
    () => main('save', { path: at('no/where.vivarium'), overwrite: true }),
    'no such file or folder',
  ],
  ['a page that names a file', () => page('open', { path: at('a') }), 'no call named open'],
  ['a run outside its folder', () => page('resumeRun', { run: '../x' }), 'no longer kept'],
  [
    'a view with no pixels',
    () => page('frame', { view: { left: 1, top: 0, columns: 0, rows: 1, stride: 1 }, colouring: '', closeUp: false }),
    'are wrong',
  ],
])('keeps the open world as it was after %s', (_, attempt, cause) => {
  create(1);
  const before = now();
  expect(attempt).toThrow(cause);
  expect(now()).toEqual(before);
});

it('runs with no page to watch, tells a page of a change only once, and stops at extinction', async () => {
  create(1, { sunTop: 0, foodRain: 0, corpseEnergy: 0, maxAge: 20, birthCost: 5000 });
  host.current.status();
  events.length = 0;
  page('setSpeed', { speed: null });
  page('play', { running: true });
  await expect.poll(() => events.at(-1).document?.running).toBe(false);
  expect(events.filter(({ event }) => event === 'changed')).toHaveLength(1);
  expect(now()).toMatchObject({ tick: 20, ending: { text: 'The bots have died out.' } });
});

it('takes snapshots by itself while it runs, and runs on', async () => {
  create(1, { sunBottom: 16, sunPace: 0, foodRain: 100_000 });
  page('setSpeed', { speed: null });
  page('play', { running: true });
  const { history } = host.current.simulation;
  await expect.poll(() => history.snapshots().length).toBeGreaterThan(2);
  page('play', { running: false });
  expect(verifyHistory(history, 1)).toBeGreaterThan(2);
});

it('slows down while a bot is followed', () => {
  create(1);
  page('select', { point: { x: 16, y: 16 }, reach: 16 });
  expect(now()).toMatchObject({ speed: 2, isSlowed: true });
  page('select', { point: null, reach: 0 });
  expect(now()).toMatchObject({ speed: 100, isSlowed: false, selection: null });
});
