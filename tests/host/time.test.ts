// @module-tag slow
import { readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { branchNamed } from '../../sim/history/branches.ts';
import { SMALL } from '../history/support.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { hostIn } from './support.ts';

const VIEW = { view: { left: 0, top: 0, columns: 48, rows: 40, stride: 1 }, colouring: 'family', closeUp: false };
let [at, host, page, main, now, notices] = [];

const straight = (tick) => run(worldOf(SMALL), tick);
const branchNames = () => page('history', {}).branches.map(({ name }) => name);

function pixelsOf(world) {
  const pixels = new Int32Array(48 * 40);
  world.paint(VIEW.view, VIEW.colouring, pixels);
  return pixels;
}

beforeEach(async () => {
  at = scratchFolder();
  ({ host, page, main, now, notices } = hostIn(at('runs')));
  page('create', { world: 'bots', options: { seed: 1, size: SMALL, params: SMALL.params } });
  await page('goToTick', { tick: 300 });
});

it('goes to a tick as it is typed, steps back, and refuses what is no tick', async () => {
  await page('goToTick', { tick: ' 1 200 ' });
  await page('stepBack', { ticks: 3 });
  expect(now()).toMatchObject({ tick: 1197, lastTick: 1200, isInThePast: true, digest: digestOf(straight(1197)) });
  await expect(page('goToTick', { tick: 'soon' })).rejects.toThrow('The tick must be a whole number');
});

it('shows the progress of a long seek, and stays where it was when that is cancelled', async () => {
  const seek = page('goToTick', { tick: 1_000_000_000 });
  await expect.poll(() => now().seek.share * 1_000_000_000).toBeGreaterThan(300);
  page('cancelSeek', {});
  expect(await seek).toBe(false);
  expect(now()).toMatchObject({ tick: 300, seek: null, isInThePast: true });
  page('step', {});
  main('save', { path: at('a.vivarium'), overwrite: true });
  expect(now()).toMatchObject({ isSaved: true, digest: digestOf(straight(301)) });
});

it('makes a change that is asked for on the way once it has arrived', async () => {
  await Promise.all([page('goToTick', { tick: 100 }), page('setParams', { params: { sunTop: 9 } })]);
  expect(page('history', {}).diary.at(-1)).toMatchObject({ tick: 100, text: expect.stringMatching(/from 16 to 9\.$/) });
});

it('previews the nearest snapshot without moving the world', async () => {
  await page('goToTick', { tick: 120 });
  page('takeSnapshot', { name: 'near' });
  await page('goToTick', { tick: 300 });
  const frame = page('frame', { ...VIEW, preview: 123 });
  expect([frame.previewed, frame.status.tick]).toEqual([120, 300]);
  expect(frame.pixels).toEqual(pixelsOf(straight(120)));
});

it('runs two branches on one clock, and marks the cells that differ', async () => {
  await page('goToTick', { tick: 290 });
  page('setParams', { params: { sunTop: 4 } });
  await page('compare', { branch: 1 });
  const differing = () => page('frame', VIEW).compared.differences.differs.filter(Boolean).length;
  expect(differing()).toBe(0);
  for (let tick = 0; tick < 30; tick++) page('step', {});
  expect(differing()).toBeGreaterThan(50);
  expect(page('frame', VIEW).compared.pixels).toEqual(pixelsOf(straight(320)));
  const { stats, comparedStats } = page('series', { from: 0, to: 320 });
  expect(comparedStats.population.at(-1)).toBe(straight(320).stats().population);
  expect(comparedStats.population.slice(0, 291)).toEqual(stats.population.slice(0, 291));
  await page('goToEnd', { branch: 1 });
  expect(now()).toMatchObject({ branch: 1, compared: 2, tick: 320 });
});

it('renames and deletes branches, and keeps a past that another shares', async () => {
  await page('goToTick', { tick: 200 });
  page('setParams', { params: { sunTop: 4 } });
  page('renameBranch', { id: 2, name: 'Dusk' });
  expect(() => page('renameBranch', { id: 1, name: 'dusk' })).toThrow('Another branch is called');
  expect(() => page('deleteItem', { kind: 'branch', id: 2 })).toThrow('Go to another one first');
  page('deleteItem', { kind: 'branch', id: 1 });
  expect(branchNames()).toEqual(['Dusk']);
  await page('goToTick', { tick: 150 });
  expect(now()).toMatchObject({ lastTick: 200, digest: digestOf(straight(150)) });
});

it('names a branch after its edit, and finds it by that or by its number', async () => {
  const erase = { brush: 'erase', size: 7, path: [[9, 9]] };
  for (const change of [{ params: { sunTop: 4 } }, { params: { sunTop: 4 } }, { action: erase }]) {
    await page('goToEnd', { branch: 1 });
    await page('goToTick', { tick: 299 });
    page(change.params ? 'setParams' : 'act', change);
  }
  const dimmed = 'Sun at the top from 16 to 4';
  expect(branchNames()).toEqual(['Main', dimmed, `${dimmed} (2)`, expect.stringMatching(/^Erased \d+ cells$/)]);
  const { history } = host.current.simulation;
  expect([dimmed.toUpperCase(), 'Branch 3', '4'].map((typed) => branchNamed(history, typed))).toEqual([2, 3, 4]);
});

it('ends a chart with the numbers after an edit', () => {
  const before = now().stats.population;
  page('act', { action: { brush: 'erase', size: 7, path: [[9, 9]] } });
  expect(now().stats.population).toBeLessThan(before);
  expect(page('series', { from: 0, to: 300 }).stats.population.at(-1)).toBe(now().stats.population);
});

it('charts the ticks of a new branch, and not those that it has charted before', async () => {
  const populations = () => page('series', { from: 296, to: 300 }).stats.population;
  await page('goToTick', { tick: 297 });
  const before = populations();
  const expected = [before[0], before[1]];
  page('act', { action: { brush: 'erase', size: 7, path: [[9, 9]] } });
  for (let tick = 298; tick <= 300; tick++) {
    page('step', {});
    expected.push(now().stats.population);
  }
  expect(expected).not.toEqual(before);
  expect([populations(), populations()]).toEqual([expected, expected]);
});

it('undoes without a trace an edit that has no future, and keeps the future of one that has', async () => {
  const before = now().digest;
  page('setParams', { params: { sunTop: 4 } });
  await page('undo', {});
  expect([now().digest, branchNames()]).toEqual([before, ['Main']]);
  await page('redo', {});
  await page('goToTick', { tick: 350 });
  const after = now().digest;
  await page('undo', {});
  expect([now().digest, branchNames()]).toEqual([before, ['Main', 'Sun at the top kept at 16']]);
  await page('redo', {});
  expect([now().digest, branchNames()]).toEqual([after, ['Main']]);
});

it('takes back a branch with the edit that started it, unless it has been given a name', async () => {
  await page('goToTick', { tick: 200 });
  page('setParams', { params: { sunTop: 4 } });
  await page('undo', {});
  expect(branchNames()).toEqual(['Main']);
  expect(now()).toMatchObject({ branch: 1, tick: 200, lastTick: 300, digest: digestOf(straight(200)) });
  await page('redo', {});
  expect(now()).toMatchObject({ branch: 3, lastTick: 200, params: { sunTop: 4 } });
  page('renameBranch', { id: 3, name: 'Dusk' });
  await page('undo', {});
  expect([now().branch, branchNames()]).toEqual([3, ['Main', 'Dusk']]);
});

it('does not call a run saved that a seek lengthened after the save', async () => {
  const seek = page('goToTick', { tick: 1_000_000_000 });
  main('save', { path: at('a.vivarium'), overwrite: true });
  await expect.poll(() => now().seek.share * 1_000_000_000).toBeGreaterThan(300);
  page('cancelSeek', {});
  await seek;
  expect(now()).toMatchObject({ tick: 300, isSaved: false });
});

it('previews both of two branches', async () => {
  await page('goToTick', { tick: 120 });
  page('takeSnapshot', { name: 'near' });
  await page('goToTick', { tick: 290 });
  page('setParams', { params: { sunTop: 4 } });
  await page('compare', { branch: 1 });
  const { pixels, compared } = page('frame', { ...VIEW, preview: 121 });
  expect([pixels, compared.pixels]).toEqual([pixelsOf(straight(120)), pixelsOf(straight(120))]);
});

function openLife(scene) {
  writeFileSync(at('life.json'), JSON.stringify({ world: 'life', params: { edges: 'open' }, ...scene }));
  main('open', { path: at('life.json') });
}

it('shows and marks a glider that has left the grid of the other branch', async () => {
  openLife({ width: 16, height: 16, rle: '6$6b3o$6bo$7bo!' });
  await page('goToTick', { tick: 800 });
  const grown = now();
  await page('goToTick', { tick: 0 });
  page('setParams', { params: { rule: 'B/S' } });
  await page('goToTick', { tick: 800 });
  await page('compare', { branch: 1 });
  const { width, height, origin } = grown;
  const view = { left: 0, top: 0, columns: width, rows: height, stride: 1 };
  for (const opened of [2, 1]) {
    await page('goToEnd', { branch: opened });
    const { status, compared, ...own } = page('frame', { view, colouring: 'state', closeUp: false });
    expect(status).toMatchObject({ width, height, origin });
    const marked = [...compared.differences.differs.keys()].filter((cell) => compared.differences.differs[cell]);
    // A glider goes one cell in four ticks.
    const places = marked.map(
      (cell) => `${(cell % width) - origin.x + 194},${Math.floor(cell / width) - origin.y + 194}`,
    );
    expect(places).toEqual(['0,0', '1,0', '2,0', '0,1', '1,2']);
    const small =
      opened === 2
        ? own.view
        : { left: compared.view.left - compared.shift.x, top: compared.view.top - compared.shift.y };
    expect(small).toMatchObject({ left: origin.x, top: origin.y });
  }
});

it('says why a seek ended short of its tick', async () => {
  openLife({ width: 32_768, height: 16, rle: '6$6b3o$6bo$7bo!' });
  await page('goToTick', { tick: 500 });
  expect(now().tick).toBeLessThan(500);
  expect(notices().at(-1)).toContain('size limit');
});

it('joins a game’s moves into one entry, each of which can be returned to and played otherwise', async () => {
  page('create', { world: 'gomoku', options: { params: { population: 4, challenges: 1 } } });
  page('play', { running: false });
  const play = (x) => page('act', { action: { do: 'move', at: { x, y: 0 } } });
  const moves = () => page('query', { question: { ask: 'game' } }).moves;
  page('act', { action: { do: 'start', opponent: 'person', colour: 'black' } });
  for (const x of [0, 1, 2, 3]) play(x);
  const [{ parts }, ...others] = page('history', {}).diary;
  expect([parts.length, others]).toEqual([5, []]);
  await page('goToTick', { tick: parts[2].tick, edits: parts[2].edits });
  play(9);
  expect(moves()).toEqual([0, 1, 9]);
  await page('goToEnd', { branch: 1 });
  expect(moves()).toEqual([0, 1, 2, 3]);
});

it('bears a long drag, and seeks that each cut the last one short', async () => {
  await page('goToTick', { tick: 10 });
  page('takeSnapshot', { name: 'early' });
  await page('goToTick', { tick: 300 });
  for (let move = 0; move < 150; move++) {
    expect(page('frame', { ...VIEW, preview: 10 * (move % 2) }).previewed).toBe(10 * (move % 2));
    void page('goToTick', { tick: 11 + (move % 60) });
    await new Promise(setImmediate);
  }
  await page('goToTick', { tick: 77 });
  expect(now().digest).toBe(digestOf(straight(77)));
});

it('pauses at the kind of event that was asked for', async () => {
  const world = straight(300);
  while (!world.events().some(({ kind }) => kind === 'fall')) world.step();
  page('pauseAt', { kinds: ['fall'] });
  page('setSpeed', { speed: null });
  page('play', { running: true });
  await expect.poll(() => now().running).toBe(false);
  expect(now().tick).toBe(world.setup.tick);
  expect(notices().at(-1)).toContain('has died out');
});

it('keeps notes through a save, and exports them as text', async () => {
  page('addNote', { tick: 250, text: '=1+1, "or so"' });
  main('save', { path: at('a.vivarium'), overwrite: true });
  main('open', { path: at('a.vivarium') });
  const ticket = main('grant', { path: at('diary.csv') });
  const { job } = page('exportTable', { what: 'diary', ticket, isNewick: false });
  await expect.poll(() => page('job', { job }).state).toBe('done');
  expect(readFileSync(at('diary.csv'), 'utf8')).toContain(`250,note,"'=1+1, ""or so"""`);
  page('deleteItem', { kind: 'note', id: page('history', {}).diary.find(({ kind }) => kind === 'note').id });
  expect(page('history', {}).diary.map(({ kind }) => kind)).not.toContain('note');
});
