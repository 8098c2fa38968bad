import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { IS_WINDOWS, startVivarium, userEnv, vivariumJson } from '../support/cli.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { planFile, rowsOf, SMALL, swept } from './support.ts';

const GRID = { ...SMALL, params: { sunPace: 0 }, vary: { mutationRate: [0.05, 0.25], biteDamage: [0, 60] } };

let at;
beforeEach(() => {
  at = scratchFolder();
});

const text = (path) => readFileSync(at(path), 'utf8');

it('writes a row for each run, in the order of the plan, that vivarium run repeats', async () => {
  const plan = planFile(at('plan.json'), GRID);
  const estimate = await commandJson('sweep', plan, '--out', at('out'), '--dry-run');
  expect(estimate.runs).toBe(8);
  expect(estimate.seconds).toBeGreaterThan(0);
  expect(existsSync(at('out'))).toBe(false);
  expect(vivariumJson('sweep', plan, '--out', at('out'))).toMatchObject({ runs: 8, finished: 8 });
  expect(text('out/results.csv')).toMatch(/^run,seed,mutationRate,biteDamage,tick,digest,population,/);
  const rows = rowsOf(at('out/results.csv'));
  expect(rows.slice(0, 5).map((row) => Object.values(row).slice(0, 4).join())).toEqual([
    '1,1,0.05,0',
    '2,2,0.05,0',
    '3,1,0.05,60',
    '4,2,0.05,60',
    '5,1,0.25,0',
  ]);
  const sets = ['sunPace=0', 'mutationRate=0.05', 'biteDamage=60'].flatMap((setting) => ['--set', setting]);
  expect(rows[3].digest).toBe(
    (await commandJson('run', 'bots', '--size', '32x24', '--seed', 2, '--ticks', 40, ...sets)).digest,
  );
});

it('refuses, before any run, a last combination that only the world can judge', async () => {
  const plan = { ...SMALL, world: 'life', params: { edges: 'open' }, vary: { rule: ['B3/S23', 'B0/S8'] } };
  const { status, stderr } = await command('sweep', planFile(at('plan.json'), plan), '--out', at('out'));
  expect(stderr).toMatch(/^vivarium: .*plan\.json: With rule B0\/S8: .*\n$/);
  expect([status, existsSync(at('out'))]).toEqual([2, false]);
});

it.each([
  [[], '--out is missing'],
  [['--dry-run', '--shard', '0/2'], 'from 1 to 2'],
  [['--dry-run', '--jobs', '0'], '--jobs must be'],
  [['--slurm', '--sbatch', '-p a\nrm x'], '--sbatch takes an option'],
])('refuses the flags %j', async (flags, cause) => {
  const { status, stderr } = await command('sweep', planFile(at('plan.json'), SMALL), ...flags);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
});

it('goes on after Ctrl-C and after a kill, and does no run twice', async () => {
  const json = { ...GRID, size: '64x48', ticks: 400, seeds: 4 };
  const args = ['sweep', planFile(at('plan.json'), json), '--out', at('out'), '--jobs', 1];
  const ended = () => (existsSync(at('out/runs.jsonl')) ? text('out/runs.jsonl').split('\n').length - 2 : 0);
  for (const signal of IS_WINDOWS ? ['SIGKILL'] : ['SIGINT', 'SIGKILL']) {
    const before = ended();
    const running = startVivarium(...args);
    await expect.poll(ended, { interval: 5 }).toBeGreaterThan(before);
    running.signalAll(signal);
    expect((await running.ended).status).toBe(signal === 'SIGINT' ? 1 : null);
  }
  const resumed = ended();
  expect(await commandJson(...args)).toMatchObject({ resumed, finished: 16 });
  expect(ended()).toBe(16);
  // The runs that were stopped and killed are among the first, which a sweep of fewer seeds repeats.
  await swept(at('first'), { ...json, seeds: 2 });
  const digests = (folder) => rowsOf(at(`${folder}/results.csv`)).map(({ digest }) => digest);
  expect(digests('out')).toEqual(expect.arrayContaining(digests('first')));
});

// scripts/slurm-trial.ts does this on a real Slurm.
it.skipIf(IS_WINDOWS)('writes a script whose tasks and merge give the whole table', async () => {
  const out = at("it's $HOME");
  // There are only two runs for the five tasks.
  const { script } = vivariumJson('sweep', planFile(at('plan.json'), SMALL), '--out', out, '--slurm', '--tasks', 5);
  expect(readFileSync(script, 'utf8')).toContain('#SBATCH --array=1-2\n');
  mkdirSync(at('bin'));
  writeFileSync(at('bin/sbatch'), `#!/bin/sh\necho "$@" >> '${at('submitted')}'\necho '41;cluster'\n`, { mode: 0o755 });
  const sh = (args, env) =>
    spawnSync('sh', [script, ...args], {
      env: { ...userEnv, PATH: at('bin') + delimiter + userEnv.PATH, ...env },
      encoding: 'utf8',
    });
  expect(sh([]).status).toBe(0);
  expect(text('submitted')).toMatch(/slurm\.sh shard\n.* --dependency=afterany:41 slurm\.sh merge\n$/);
  sh(['shard'], { SLURM_ARRAY_TASK_ID: '2' });
  expect(sh(['merge'])).toMatchObject({ status: 2, stderr: 'vivarium: Shard 1/2 is missing.\n' });
  sh(['shard'], { SLURM_ARRAY_TASK_ID: '1' });
  expect(sh(['merge']).status).toBe(0);
  await swept(at('whole'), SMALL);
  expect(text("it's $HOME/results.csv")).toBe(text('whole/results.csv'));
});
