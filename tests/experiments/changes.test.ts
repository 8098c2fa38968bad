// @module-tag slow
import { readdirSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { createWorld } from '../../sim/core/setup.ts';
import { checkWorlds } from '../../sim/experiments/check.ts';
import { factorColumns } from '../../sim/experiments/columns.ts';
import { fingerprintOf } from '../../sim/experiments/fingerprint.ts';
import { readPlanFile, writePlanFile } from '../../sim/experiments/plan-file.ts';
import { planFrom } from '../../sim/experiments/read-plan.ts';
import { executeRun } from '../../sim/experiments/run.ts';
import { WorldFactory } from '../../sim/experiments/world-factory.ts';
import { readSourceFile } from '../../sim/files/source-file.ts';
import { Simulation } from '../../sim/history/simulation.ts';
import { calendarRowsOf } from '../../sim/host/experiments/change-rows.ts';
import { factorFacts } from '../../sim/host/experiments/labels.ts';
import { formOf, planOf } from '../../sim/host/experiments/plan-form.ts';
import { run, scratchFolder } from '../support/worlds.ts';
import { rowsOf, SMALL, swept } from './support.ts';

const read = (changes, more = {}) => planFrom({ ...SMALL, changes, ...more }, null);
const BOX = { x: 2, y: 2, width: 9, height: 9 };

/** Not in the order of their ticks. At tick 20, the release must come before a kill. */
const everyForm = (share, sunTop) => [
  { tick: 20, params: { upkeep: 2 } },
  { tick: 20, release: { genome: [20, 30], count: 10, strain: 'invader' } },
  { tick: 0, every: 10, until: 30, kill: { share, area: { radius: 6 } } },
  { tick: 5, over: 50, params: { sunTop } },
  { tick: 7, every: 9, lasts: 4, ground: { share: 0.4, area: BOX } },
  { tick: 40, name: 'Flood', wall: { water: true, area: BOX } },
];
const VARIED = everyForm(0.1, 1)
  .with(2, { ...everyForm(0.1)[2], vary: { 'Kill.Share': [0.5, 0.9] } })
  .with(3, { tick: 5, over: 50, vary: { sunTop: [4, 30] } });

function sceneWorld(at, changes, seed = 1) {
  writeFileSync(at('scene.json'), JSON.stringify({ world: 'bots', width: 32, height: 24, seed, changes }));
  return createWorld(readSourceFile(at('scene.json')), {}, 1);
}

it('ends each run as the scene with the same changes ends, and keeps its world', async () => {
  const at = scratchFolder();
  await swept(at('out'), { ...SMALL, seeds: [1], changes: VARIED, keep: { worlds: true } });
  const rows = rowsOf(at('out/results.csv'));
  expect(rows.map((row) => `${row['kill.share_at_0']} ${row.sunTop_at_5}`)).toEqual([
    '0.5 4',
    '0.5 30',
    '0.9 4',
    '0.9 30',
  ]);
  for (const row of rows) {
    const changes = everyForm(Number(row['kill.share_at_0']), Number(row.sunTop_at_5));
    expect(row.digest).toBe(digestOf(run(sceneWorld(at, changes), 40)));
  }
  expect(new Set(rows.map(({ digest }) => digest)).size).toBe(4);
  const kept = Simulation.open(at('out/worlds/1.vivarium'), {
    threads: 1,
    target: (file) => ({ ...file.cursor(), tick: 15 }),
    onDamage: expect.fail,
  });
  expect(digestOf(kept.world)).toBe(digestOf(run(sceneWorld(at, everyForm(0.5, 4)), 15)));
  kept.close();
});

it('gives plain changes, which it makes as edits, the same end as a scene does', () => {
  const at = scratchFolder();
  const changes = [9, 0].map((tick) => ({ tick, params: { sunTop: tick + 1 } }));
  const settings = { unfinished: at('unfinished'), worlds: null, cores: 1 };
  const result = executeRun(new WorldFactory(read(changes)), 1, settings, { mustStop: () => false, onTick() {} });
  expect(result.digest).toBe(digestOf(run(sceneWorld(at, changes), 40)));
});

it.each([0, 12, 20])('goes on from a checkpoint at tick %i, and makes no change twice', (stopAt) => {
  const at = scratchFolder();
  const factory = new WorldFactory(read(VARIED, { keep: { series: 1 } }));
  const settings = { unfinished: at('unfinished'), worlds: null, cores: 1 };
  let ticks = 0;
  const context = { mustStop: () => ticks++ === stopAt, onTick() {} };
  expect(executeRun(factory, 1, settings, context)).toBeNull();
  expect(readdirSync(at('unfinished'))).toContain('1.json');
  const resumed = executeRun(factory, 1, settings, context);
  expect(ticks).toBe(41);
  expect(resumed).toEqual(executeRun(factory, 1, settings, context));
});

it('adds its changes to those of the scene that it starts from', async () => {
  const at = scratchFolder();
  const own = everyForm(0.5, 4).slice(0, 3);
  const added = everyForm(0.5, 4).slice(3);
  sceneWorld(at, own);
  await swept(at('out'), { from: 'scene.json', ticks: 40, seeds: [3], changes: added });
  expect(rowsOf(at('out/results.csv'))[0].digest).toBe(digestOf(run(sceneWorld(at, everyForm(0.5, 4), 3), 40)));
});

it('names each column for its tick, or for its change where the tick will not do', () => {
  const plan = read([
    { tick: 5, vary: { 'kill.share': '0 to 1 in 3' } },
    { tick: 5, kill: { area: { radius: 1 } }, vary: { 'kill.share': [1], 'kill.area.radius': [2, 3] } },
    { ground: { value: 0 }, vary: { tick: [3, 4], every: [5] } },
    { tick: 6, params: { sunTop: 1 }, vary: { 'params.sunTop': [2, 3] } },
    { tick: 7, release: { genome: [1, 2], count: 1 }, vary: { 'release.genome[1]': [8, 9] } },
  ]);
  expect(factorColumns(plan)).toEqual([
    'kill.share_in_change_1',
    'kill.share_in_change_2',
    'kill.area.radius_at_5',
    'tick_in_change_3',
    'every_in_change_3',
    'sunTop_at_6',
    'release.genome.1_at_7',
  ]);
  expect(factorFacts(plan).map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Share killed in change 1', 'Area radius at tick 5', 'Gene 1 at tick 7']),
  );
  expect(new WorldFactory(plan).changesOf(96)).toMatchObject([
    { tick: 5, kill: { share: 1 } },
    { kill: { share: 1, area: { radius: 3 } } },
    { tick: 4, every: 5 },
    { params: { sunTop: 3 } },
    { release: { genome: [1, 9, ...Array(62).fill(0)] } },
  ]);
});

it.each([
  [{ tick: 5, kill: { share: 2 } }, 'Change 1: kill.share must be a number from 0 to 1, not 2.'],
  [{ tick: 5, vary: { 'kill.share': [0.5, 2, 1] } }, 'Change 1: kill.share must be a number from 0 to 1, not 2.'],
  [{ tick: 5, vary: { 'ground.value': [1, 1.5, 2] } }, 'ground.value must be a whole number from 0 to 200, not 1.5'],
  [{ tick: 5, vary: { 'kill.shar': [1] } }, 'Did you mean kill.share?'],
  [{ tick: 5, kil: { share: 1 } }, 'Did you mean kill?'],
  [{ tick: 5, kill: 3, vary: { 'kill.share': [1] } }, 'kill must be an object'],
  [{ tick: 5, kill: { share: 1 }, vary: { sunTop: [1] } }, 'Change 1: It has params and kill.'],
  [{ tick: 5, kill: { share: 1, trade: 'hunter' } }, 'whose bots have no trades'],
  [{ tick: 5, wall: { area: { ...BOX, x: 30 } } }, 'off the grid of 32x24'],
  [{ tick: 41, kill: { share: 1 } }, 'tick must be a whole number from 0 to 40'],
  [{ kill: { share: 1 }, vary: { tick: [1, 41] } }, 'tick must be a whole number from 0 to 40'],
  [{ kill: { share: 1 } }, 'tick is missing'],
  [{ tick: 5, every: 2, kill: { share: 1 }, vary: { until: [9, 4] } }, 'until is before its tick'],
  [{ tick: 5, vary: { sunTop: [1], 'params.sunTop': [2] } }, 'sunTop is given twice'],
  [{ tick: 5, vary: { 'kill.share': { from: 0, to: 1, step: 1e-300 } } }, 'kill.share has at least 10^300 values'],
  [{ tick: 5, vary: { 'kill.share': '0 to 1 in 1000000', every: '1 to 1000000' } }, 'and 1,000,000 is the most'],
])('refuses the change %j', (change, cause) => {
  expect(() => read([change])).toThrow(cause);
});

it('refuses a change that its world has no such thing for', () => {
  expect(() => read([{ tick: 1, kill: { share: 1 } }], { world: 'life' })).toThrow('kill cannot be made in this world');
});

it('checks every combination, with its size, before the first run', async () => {
  const change = { tick: 5, wall: { area: BOX }, vary: { 'wall.area.x': [0, 20] } };
  const plan = read([change], { size: null, vary: { size: ['32x24', '24x24'] } });
  await expect(checkWorlds(plan, { jobs: 1 })).rejects.toThrow(
    'With size 24x24, wall.area.x 20 from tick 5: Change 1: wall.area: The box reaches the cell (28, 10)',
  );
});

it('keeps every form through a file and the form, and tells plans apart by them', () => {
  const at = scratchFolder();
  const plan = read(VARIED);
  writePlanFile(at('plan.json'), plan);
  expect(readPlanFile(at('plan.json'))).toEqual(plan);
  expect(planOf(JSON.parse(JSON.stringify(formOf(plan, null))), null)).toEqual(plan);
  const other = read(VARIED.with(4, { ...VARIED[4], every: 8 }));
  expect(fingerprintOf(other).changes).not.toBe(fingerprintOf(plan).changes);
});

it('leaves out of the form’s plan what a world’s calendar has after the runs end', () => {
  const { kind, calendar } = sceneWorld(scratchFolder(), everyForm(0.5, 4));
  const rows = calendarRowsOf(kind, calendar.pending);
  const changes = rows.with(3, { ...rows[3], vary: { sunTop: '1, 2' } });
  const plan = planOf({ ...formOf(read([]), null), ticks: '30', changes }, null);
  expect(plan.changes.map(({ tick }) => tick)).toEqual([20, 20, 10, 5, 7]);
  expect(plan.changes[3]).toEqual({ tick: 5, over: 50, params: {}, vary: { sunTop: [1, 2] } });
});
