// @module-tag slow
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { query } from '../history/support.ts';
import { scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

/** Just large enough to be saved and opened as a job, and nearly empty. */
const LARGE = { seed: 1, size: { width: 520, height: 512 }, params: { density: 0.002 } };

function largeRun() {
  const at = scratchFolder();
  const events = [];
  const app = hostIn(at('runs'), events);
  app.page('create', { world: 'bots', options: LARGE });
  app.page('play', { running: false });
  app.page('setParams', { params: { maxAge: 500 } });
  const files = () => readdirSync(at(''), { recursive: true }).sort();
  return { ...app, events, files, path: at('mine.vivarium') };
}

async function when(isDue, action) {
  while (!isDue()) await new Promise(setImmediate);
  action();
}

it('saves and opens a large run as a job, which loses nothing when it is cancelled', async () => {
  const { host, page, main, now, events, files, path, notices } = largeRun();
  const save = () => main('save', { path, overwrite: true });
  const cancel = () => page('cancelFileJob');
  const isCopying = () => host.current.document.saving !== null;
  writeFileSync(path, 'the old file');
  const before = { run: now(), files: files() };
  const expectNoChange = () => expect({ run: now(), files: files() }).toEqual(before);

  for (const isDue of [() => true, isCopying]) {
    const [outcome] = await Promise.all([save(), when(isDue, cancel)]);
    expect(outcome).toBe('cancelled');
    expect(readFileSync(path, 'utf8')).toBe('the old file');
    expectNoChange();
  }

  host.current.playback.clock.rate = 9;
  const saving = save();
  expect(() => page('create', { world: 'bots', options: {} })).toThrow('Saving mine.vivarium is not finished');
  expect(main('losses')).toEqual(['mine.vivarium is not saved yet.']);
  await when(isCopying, () => page('addNote', { text: 'Too late for this save', tick: 0 }));
  expect(await saving).toBe('saved');
  expect(now()).toMatchObject({ path, isSaved: false, rate: 0 });
  expect(query(path, 'PRAGMA journal_mode')).toEqual([{ journal_mode: 'delete' }]);

  page('setParams', { params: { maxAge: 600 } });
  const { sim } = host.current;
  Object.assign(before, { run: now(), files: files() });
  const { startSnapshot } = host.current.activity;
  // The world that is left gets its snapshot after the other has been loaded.
  host.current.activity.startSnapshot = cancel;
  expect(await main('open', { path })).toBe('cancelled');
  host.current.activity.startSnapshot = startSnapshot;
  const caller = new AbortController();
  const opening = host.openCopy(path, 'A copy', caller.signal);
  caller.abort();
  expect(await opening).toBe('cancelled');
  expect(host.current.sim).toBe(sim);
  expectNoChange();

  expect(await main('open', { path })).toBe('opened');
  expect(now()).toMatchObject({ path, isSaved: true, running: false, params: { maxAge: 500 } });
  expect(page('recentRuns').runs).toHaveLength(1);
  expect(events.filter(({ event }) => event === 'fileJob').slice(0, 1)).toMatchObject([
    { progress: { text: 'Saving mine.vivarium', share: 0 } },
  ]);
  expect(events.findLast(({ event }) => event === 'fileJob').progress).toBeNull();
  expect(notices()).toEqual([]);
});

it('makes an edit that waits for a snapshot before a jump that was asked for later', async () => {
  const { host, page, now } = largeRun();
  page('step', {});
  await page('takeSnapshot', { name: 'Slow' });
  await Promise.all([page('setParams', { params: { maxAge: 77 } }), page('goToTick', { tick: 0 })]);
  expect(now()).toMatchObject({ tick: 0, lastTick: 1, params: { maxAge: 500 } });
  expect(query(host.current.simulation.history.path, 'SELECT branch, tick FROM edits')).toEqual([
    { branch: 1, tick: 0 },
    { branch: 1, tick: 1 },
  ]);
});

it.each([
  ['step', {}],
  ['goToTick', { tick: 0 }],
])('plays on after a %s that had to wait for a snapshot, if Play came later', async (call, args) => {
  const { page, now } = largeRun();
  page('step', {});
  await page('takeSnapshot', { name: 'Slow' });
  await Promise.all([page(call, args), page('play', { running: true })]);
  expect(now().running).toBe(true);
});
