import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { withFolder } from '../sim/experiments/folder.ts';
import { readPlanFile } from '../sim/experiments/plan-file.ts';
import { WHOLE } from '../sim/experiments/shard.ts';
import { sweep } from '../sim/experiments/sweep.ts';
import { writeTables } from '../sim/experiments/tables.ts';
import { type Benchmarks, median, ratio, report, scratchFolder, spread, userEnv } from './support.ts';

const ROUNDS = 5;
/** Enough that compiling the kernel, which each job does for itself, hardly counts. */
const TIMED_RUNS = 96;
const SHORT_RUNS = 2000;
const STRETCHES = 10;

function writePlan(path: string, runs: number, size: string, ticks: number): string {
  const vary = { mutationRate: [0.1, 0.25] };
  const measures = { late: { mean: 'population' } };
  writeFileSync(
    path,
    JSON.stringify({ world: 'bots', size, ticks, seeds: runs / 2, vary, measures, keep: { series: true } }),
  );
  return path;
}

/** Through the command line, by the time that it reports, which leaves out its start-up and its tables. */
async function jobs(): Promise<void> {
  const at = scratchFolder();
  const plan = writePlan(at('plan.json'), TIMED_RUNS, '128x72', 2000);
  let sweeps = 0;
  const secondsWith = async (...flags: string[]): Promise<number> => {
    const args = ['dist/vivarium.js', 'sweep', plan, '--out', at(String(++sweeps)), '--json', ...flags];
    return JSON.parse((await promisify(execFile)(userEnv.TEST_NODE, args, { env: userEnv })).stdout).seconds;
  };
  const [one, two, apart]: number[][] = [[], [], []];
  const perMinute = (seconds: number): number => (TIMED_RUNS * 60) / seconds;
  for (let round = 0; round < ROUNDS; round++) {
    one.push(perMinute(await secondsWith('--jobs', '1')));
    two.push(perMinute(await secondsWith('--jobs', '2')));
    const halves = await Promise.all(['1/2', '2/2'].map((shard) => secondsWith('--jobs', '1', '--shard', shard)));
    apart.push(perMinute(median(halves)));
  }
  report([
    [`${TIMED_RUNS} runs of bots, 128 × 72, 2,000 ticks`, 'runs a minute', ''],
    ['one job', spread(one, 0), ''],
    ['two jobs', spread(two, 0), `${ratio(two, one)} one job`],
    ['two shards, a process each', spread(apart, 0), `${ratio(apart, one)} one job`],
  ]);
}

async function memory(): Promise<void> {
  const at = scratchFolder();
  const plan = readPlanFile(writePlan(at('plan.json'), SHORT_RUNS, '64x48', 200));
  const samples: number[] = [];
  await withFolder({ folder: at('results'), plan, shard: WHOLE }, async (results) => {
    await sweep(results, { jobs: 2, onEntry: () => samples.push(process.memoryUsage.rss() / 1e6) });
    writeTables(results, false);
  });
  const length = SHORT_RUNS / STRETCHES;
  const stretches = Array.from({ length: STRETCHES }, (_, index) =>
    samples.slice(index * length, (index + 1) * length),
  );
  report([
    ['bots, 64 × 48, 200 ticks, two jobs: up to run', 'process, MB'],
    ...stretches.map((stretch, index) => [String((index + 1) * length), spread(stretch, 0)]),
    ['the last stretch over the second', ratio([median(stretches[STRETCHES - 1])], [median(stretches[1])])],
    ['peak, with the tables written', ((process.resourceUsage().maxRSS * 1024) / 1e6).toFixed(0)],
  ]);
}

export const sweepBenchmarks: Benchmarks = { 'sweep-jobs': jobs, 'sweep-memory': memory };
