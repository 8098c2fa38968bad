// @module-tag slow
import { writeFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { lastParams } from '../../sim/history/last-params.ts';
import { replayTo } from '../../sim/history/replay.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { WorldFile } from '../../sim/history/world-file.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { hostIn } from './support.ts';

let [at, host, page, main, now, notices] = [];

beforeEach(() => {
  at = scratchFolder();
  ({ host, page, main, now, notices } = hostIn(at('runs')));
});

const SCENE = { world: 'bots', seed: 3, width: 24, height: 100, params: { relief: 60, landScale: 16 } };
const DISC = { x: 10, y: 10, radius: 8 };
const METEOR = { name: 'Meteor', kill: { share: 1, area: DISC } };
const DROUGHT = { name: 'Drought', lasts: 20, ground: { share: 0.25, area: DISC } };
const ICE_AGE = { name: 'Ice age', over: 4, lasts: 10, params: { sunTop: 8 } };

function open(scene) {
  writeFileSync(at('scene.json'), JSON.stringify({ ...SCENE, ...scene }));
  main('open', { path: at('scene.json') });
}

const world = () => host.current.simulation.world;
const goTo = (tick) => page('goToTick', { tick });
const strike = (name, change, bothWays = false) => page('strike', { strike: name, change, bothWays });
const calendar = (fromTick = 0, count = 100) => page('calendar', { fromTick, count });
const planned = () => calendar().listed.map(({ change }) => change);
const diary = () => page('history', {}).diary;
const ground = () => Array.from(world().layers.ground.rows(), (row) => [...row]);

it('tells what a meteor did, and undoes and redoes it', async () => {
  open({});
  await goTo(5);
  const before = now();
  const hit = [...world().contents().bots].filter(({ x, y }) => Math.hypot(x - 10, y - 10) <= 8).length;
  await strike('meteor', METEOR);
  const after = now();
  expect(hit).toBeGreaterThan(1);
  expect(after.stats.population).toBe(before.stats.population - hit);
  expect(diary().at(-1)).toMatchObject({ kind: 'meteor', tick: 5, text: `A meteor killed ${hit} bots.` });
  await page('undo', {});
  expect(now().digest).toBe(before.digest);
  await page('redo', {});
  expect(now()).toMatchObject({ digest: after.digest, undo: `A meteor killed ${hit} bots` });
});

it('tells a strike apart from the edits around it, and joins only a hail of one kind', async () => {
  open({});
  for (const sunTop of [10, 11, 12]) await page('editCalendar', { add: { tick: 50, params: { sunTop } } });
  await strike('drought', DROUGHT);
  for (let count = 0; count < 4; count++) await strike('meteor', METEOR);
  expect(diary().slice(3)).toMatchObject([
    { kind: 'drought', text: expect.stringMatching(/^A drought dimmed/) },
    { kind: 'meteor', text: expect.stringMatching(/^Made 4 changes/) },
  ]);
});

it('leaves no trace of droughts that overlap, whether they end or are removed', async () => {
  open({});
  const before = ground();
  await strike('drought', DROUGHT);
  expect(ground()[10][10]).toBe(Math.round(before[10][10] / 4));
  await goTo(5);
  await strike('drought', { ...DROUGHT, lasts: 500 });
  await goTo(20);
  expect(diary().at(-1).text).toBe('Drought ends: restored the ground of 197 cells.');
  expect(calendar().listed).toMatchObject([{ isUnderWay: true, time: 'under way until 505' }]);
  page('editCalendar', { remove: planned()[0] });
  expect(ground()).toEqual(before);
});

it.each([
  [{ brush: 'ground', value: 60, beneath: true }, 15, 60],
  [{ brush: 'dim', value: 40, beneath: true }, 15, 60],
  // A stroke from an older history must replay as it did.
  [{ brush: 'ground', value: 60 }, 60, 135],
])('leaves what was painted during a drought when that ends: %o', async (stroke, during, after) => {
  open({});
  await page('act', { action: { brush: 'ground', value: 100, size: 9, path: [[10, 10]] } });
  await strike('drought', DROUGHT);
  await page('act', { action: { ...stroke, size: 1, path: [[10, 10]] } });
  expect(ground()[10].slice(9, 12)).toEqual([25, during, 25]);
  await goTo(20);
  expect(ground()[10].slice(9, 12)).toEqual([100, after, 100]);
});

it('lets an ice age come, stay and go, and refuses a second meanwhile without forking', async () => {
  open({});
  await strike('iceAge', ICE_AGE);
  await expect(strike('iceAge', ICE_AGE, true)).rejects.toThrow('Ice age is under way until tick 14.');
  expect(page('history', {}).branches).toHaveLength(1);
  const suns = Array.from({ length: 15 }, () => {
    page('step', {});
    return now().params.sunTop;
  });
  expect(suns).toEqual([14, 12, 10, 8, 8, 8, 8, 8, 8, 8, 10, 12, 14, 16, 16]);
  expect(calendar().total).toBe(0);
});

it('tries a strike both ways, and the spared branch runs as if nothing had happened', async () => {
  open({});
  await goTo(5);
  await strike('plague', { kill: { share: 0.9 } }, true);
  expect(page('history', {}).branches.map(({ name }) => name)).toEqual(['Main', 'With a plague']);
  expect(now()).toMatchObject({ tick: 5, branch: 2, compared: 1 });
  for (let tick = 5; tick < 12; tick++) page('step', {});
  const struck = run(worldOf({ ...SCENE, changes: [{ tick: 5, kill: { share: 0.9 } }] }), 12);
  expect(now().digest).toBe(digestOf(struck));
  expect(digestOf(host.current.simulation.playhead.compared.world)).toBe(digestOf(run(worldOf(SCENE), 12)));
});

it.each(['bots', 'wild'])('replays %s across save, rewind and fork, and on three threads', async (name) => {
  const changes = [
    { tick: 3, every: 9, lasts: 6, ground: { share: 0.1, area: { radius: 6 } } },
    { tick: 4, every: 7, kill: { share: 0.5, area: { radius: 9 } } },
    { tick: 6, every: 12, over: 3, lasts: 9, params: { mutationRate: 0.9 } },
  ];
  open({ world: name, changes });
  const digests = [];
  for (let tick = 0; tick < 40; tick++) {
    if (tick === 8) await strike('iceAge', ICE_AGE);
    if (tick === 13) page('takeSnapshot', { name: 'Midway' });
    if (tick === 14) page('editCalendar', { add: { tick: 30, wall: { water: true, area: DISC } }, remove: changes[0] });
    digests.push(now().digest);
    page('step', {});
  }
  const end = now().digest;
  const path = at('a.vivarium');
  await goTo(19);
  await strike('meteor', METEOR);
  await goTo(33);
  const forked = now().digest;
  main('save', { path, overwrite: true });
  main('open', { path });
  expect(now().digest).toBe(forked);
  await page('goToEnd', { branch: 1 });
  expect(now().digest).toBe(end);
  for (const tick of [33, 20, 14, 13, 9, 4]) expect((await goTo(tick)) && now().digest).toBe(digests[tick]);
  WorldFile.read(path, (file) => {
    expect(verifyHistory(file, 3, {})).toBeGreaterThan(2);
    const threaded = replayTo(file, { branch: 1, tick: 12, edits: 1 }, 3, expect.unreachable).world;
    expect([threaded.threads, digestOf(threaded)]).toEqual([3, digests[12]]);
    threaded.dispose();
  });
});

it('knows the parameters that the calendar set, in the diary and at the end of a file', async () => {
  open({ changes: [{ tick: 2, params: { sunTop: 30 } }] });
  await goTo(3);
  page('setParams', { params: { sunTop: 20 } });
  expect(diary().at(-1).text).toBe('Changed “Sun at the top” from 30 to 20.');
  page('editCalendar', { add: { tick: 4, over: 10, params: { sunTop: '40' } } });
  for (let tick = 3; tick < 9; tick++) page('step', {});
  expect(now().params.sunTop).toBe(30);
  expect(lastParams(host.committed(host.current.sim).history, 1)).toEqual(now().params);
});

it('edits in place, tells apart repeats that alternate, and serves Life', () => {
  const [odd, even] = [1, 2].map((tick) => ({ tick, every: 2, params: { rule: 'B36/S23' } }));
  open({ world: 'life', params: {}, changes: [odd, even, { tick: 2, params: { rule: 'B3/S23' } }] });
  page('editCalendar', { remove: even, add: { tick: 2, params: { rule: 'B2/S' } } });
  expect(planned().map(({ tick, params }) => [tick, params.rule])).toEqual([
    [1, 'B36/S23'],
    [2, 'B2/S'],
    [2, 'B3/S23'],
  ]);
  expect(() => page('editCalendar', { add: METEOR })).toThrow('kill cannot be made in this world');
  expect(() => page('editCalendar', { remove: even })).toThrow('no longer planned');
});

it('lists a part of thousands of changes, keeps them out of the diary, and clears them in one edit', async () => {
  const changes = Array.from({ length: 3000 }, (_, index) => ({
    tick: 3000 - index,
    every: 3000,
    params: { shade: 6 },
  }));
  open({ changes });
  await goTo(10);
  expect(calendar(2001, 5)).toMatchObject({
    total: 3000,
    unlisted: 1005,
    listed: { length: 5, 0: { change: { tick: 2001 } } },
  });
  expect(diary().filter(({ kind }) => kind === 'planned')).toEqual([]);
  page('clearCalendar', {});
  expect(calendar().total).toBe(0);
  await page('undo', {});
  expect(calendar().total).toBe(3000);
});

it('starts again with the whole calendar, from the land and the settings before it, without the strikes', async () => {
  const flood = { tick: 2, wall: { water: true, area: { x: 0, y: 50, width: 24, height: 2 } } };
  const dimming = { tick: 3, over: 4, params: { sunBottom: 9 } };
  const culls = { tick: 1, every: 4, kill: { share: 0.1 } };
  const arrival = { tick: 0, release: { genome: [7], count: 1, area: DISC } };
  open({ changes: [arrival, flood, dimming, culls, { tick: 99, params: { upkeep: 9 } }] });
  const land = ground();
  page('setParams', { params: { sunBottom: 1 } });
  await goTo(6);
  page('act', { action: { brush: 'wall', size: 1, path: [[3, 4]] } });
  // Each erases a cell of the flood, where the first land has nothing to erase or else a bot.
  for (let x = 0; x < 9; x++) page('act', { action: { brush: 'erase', size: 1, path: [[x, 50]] } });
  await strike('drought', DROUGHT);
  await strike('iceAge', ICE_AGE);
  const added = { tick: 8, params: { shade: 2 } };
  page('editCalendar', { add: added });
  for (const remove of [culls, { tick: 99, params: { upkeep: 9 } }]) page('editCalendar', { remove });
  await goTo(12);
  for (const _ of [1, 2]) {
    page('startAgain', {});
    expect(world().calendar.pending).toEqual([flood, dimming, { ...culls, until: 6 }, added]);
    expect(world().calendar.made).toMatchObject([{ text: 'released 1 bot' }]);
    expect(now().params).toMatchObject({ sunTop: 16, sunBottom: 1, shade: 6 });
    expect([ground(), [...world().contents().walls]]).toEqual([land, [{ x: 3, y: 4 }]]);
  }
  expect(notices().at(-1)).toMatch(/^Started again with the same [^.]*calendar/);
});

it('starts a scene from midway again with its ticks counted from 0', () => {
  const ramp = { tick: 90, over: 30, params: { sunTop: 4 }, from: { sunTop: 22 } };
  open({ tick: 100, bots: [], changes: [ramp, { tick: 150, every: 10, until: 170, kill: { share: 1 } }] });
  page('startAgain', {});
  expect(planned()).toEqual([
    { tick: 0, over: 20, params: { sunTop: 4 } },
    { tick: 50, every: 10, until: 70, kill: { share: 1 } },
  ]);
});
