// Runs one plan locally, on Slurm and under GNU parallel, and compares the tables. It needs root on Debian or Ubuntu.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runInForeground } from '../sim/runtime/hand-over.ts';
import { ensureProgram, isRoot } from '../sim/runtime/system-packages.ts';
import buildAll, { DIST } from './build.ts';
import { until, withCluster } from './slurm-cluster.ts';

const INSIDE = '--inside';
const JOB_SECONDS = 300;
const TABLES: readonly string[] = ['results.csv', 'summary.csv', 'series.csv', 'series-means.csv'];
const PACKAGES = {
  slurmctld: 'slurmctld',
  slurmd: 'slurmd',
  sbatch: 'slurm-client',
  munged: 'munge',
  parallel: 'parallel',
  ip: 'iproute2',
} as const;
const PLAN = {
  world: 'bots',
  size: '64x48',
  ticks: 400,
  seeds: 3,
  vary: { mutationRate: [0.05, 0.25], biteDamage: [0, 60] },
  changes: [{ tick: 200, params: { sunTop: 24 } }],
  measures: { late: { mean: 'population', from: 300 } },
  keep: { series: true },
};

async function trial(folder: string): Promise<void> {
  const run = (program: string, ...args: string[]): string =>
    execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
  const vivarium = [process.execPath, resolve(DIST, 'vivarium.js')] as const;
  const compare = (way: string, out: string): void => {
    const differing = TABLES.filter(
      (table) => !readFileSync(join(folder, out, table)).equals(readFileSync(join(folder, 'local', table))),
    );
    if (differing.length > 0) throw new Error(`${way}: ${differing.join(' and ')} came out otherwise.`);
    console.log(`${way}: all ${TABLES.length} tables are the local sweep's, byte for byte.`);
  };
  writeFileSync(join(folder, 'plan.json'), JSON.stringify(PLAN));
  run(...vivarium, 'sweep', 'plan.json', '--out', 'local');

  run(
    'parallel',
    '--will-cite',
    '-q',
    ...vivarium,
    'sweep',
    'plan.json',
    '--shard',
    '{}/3',
    '--jobs',
    '1',
    '--out',
    'shards/{}',
    ':::',
    '1',
    '2',
    '3',
  );
  run(...vivarium, 'merge', 'shards/1', 'shards/2', 'shards/3', '--out', 'parallel');
  compare('GNU parallel', 'parallel');

  await withCluster(folder, async () => {
    for (const submitter of ['sh', 'sbatch']) {
      const out = `it's by ${submitter}`;
      run(...vivarium, 'sweep', 'plan.json', '--out', out, '--slurm', '--tasks', '5', '--sbatch=--partition=trial');
      console.log(run(submitter, join(out, 'slurm.sh')).trim());
      await until('the jobs to end', JOB_SECONDS, () => run('squeue', '--noheader') === '');
      console.log(`Logs: ${readdirSync(join(folder, out, 'logs')).join(', ')}`);
      compare(`${run('sbatch', '--version').trim()}, started with ${submitter}`, out);
    }
  });
}

export default async function slurmTrial(args: string[]): Promise<number> {
  if (!isRoot()) throw new Error('The trial installs Slurm and gives it a network of its own, so it needs root.');
  if (!args.includes(INSIDE)) {
    for (const [program, name] of Object.entries(PACKAGES)) ensureProgram(program, [name]);
    await buildAll();
    // Electron may have to be downloaded, which is impossible inside the network namespace.
    execFileSync(process.execPath, [join(DIST, 'vivarium.js'), '--version']);
    return runInForeground(
      'unshare',
      ['--net', process.execPath, 'scripts/run.mjs', 'slurm-trial', INSIDE],
      process.env,
    );
  }
  if (Object.keys(networkInterfaces()).length > 0) throw new Error(`${INSIDE} is for a new, empty network only.`);
  execFileSync('ip', ['link', 'set', 'lo', 'up']);
  // Slurm looks addresses up with AI_ADDRCONFIG, for which 127.0.0.1 alone counts as having no IPv4.
  execFileSync('ip', ['address', 'add', '127.0.0.2/8', 'dev', 'lo']);
  const folder = mkdtempSync(join(tmpdir(), 'vivarium-slurm-'));
  console.log(`Working in ${folder}, which stays if the trial fails.`);
  await trial(folder);
  rmSync(folder, { recursive: true });
  return 0;
}
