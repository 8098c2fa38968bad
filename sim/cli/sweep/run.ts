import { chmodSync, mkdirSync, realpathSync } from 'node:fs';
import { join, parse } from 'node:path';
import { InputError, within } from '../../core/errors.ts';
import { formatCount, readNumber } from '../../core/numbers.ts';
import { THREADS } from '../../core/setup.ts';
import { shellWord } from '../../core/shell.ts';
import { formatDuration } from '../../core/words.ts';
import { checkWorlds, estimate } from '../../experiments/check.ts';
import { checkFolder, FILES, holdsSweep, readResults, withFolder } from '../../experiments/folder.ts';
import { combinationCount, describeRun, type Plan, runCount } from '../../experiments/plan.ts';
import { readPlanFile } from '../../experiments/plan-file.ts';
import { readShard, type Shard, sizeOfShard, WHOLE, workOrder } from '../../experiments/shard.ts';
import { checkSlurmRequest, MOST_TASKS, SLURM_LOGS, slurmScript } from '../../experiments/slurm.ts';
import { runsToDo, type SweepProgress, sweep } from '../../experiments/sweep.ts';
import { defaultJobs } from '../../experiments/tasks.ts';
import { writeText } from '../../files/replace.ts';
import { print, printable, printJson, warn } from '../print.ts';
import { progressBar, StatusLine } from '../status-line.ts';
import { stopSignal } from '../stop.ts';
import { countedRuns, type ReportOptions, report } from './report.ts';

const DEFAULT_MOST_TASKS = 100;
/** Slurm's nodes know neither the paths of a Windows machine nor its programs. */
const IS_OFF_CLUSTER = process.platform === 'win32';

interface SweepFlags extends ReportOptions {
  readonly out?: string;
  readonly jobs?: string;
  readonly shard?: string;
  readonly dryRun?: boolean;
  readonly slurm?: boolean;
  readonly tasks?: string;
  readonly sbatch?: readonly string[];
}

interface SweepRequest {
  readonly path: string;
  readonly plan: Plan;
  readonly shard: Shard;
  /** Null for the default. */
  readonly jobs: number | null;
  readonly options: SweepFlags;
}

async function check({ path, plan }: SweepRequest, jobs: number): Promise<void> {
  const line = new StatusLine();
  const onProgress = (share: number): void => line.show(() => `Checking the plan ${progressBar(share)}`);
  const warnings = await checkWorlds(plan, { jobs, onProgress })
    .finally(() => line.clear())
    .catch((error: unknown) =>
      within(path, () => {
        throw error;
      }),
    );
  for (const warning of warnings) warn(warning);
}

async function dryRun(request: SweepRequest): Promise<void> {
  const { plan, shard, options } = request;
  const jobs = request.jobs ?? defaultJobs(0);
  if (options.out !== undefined) checkFolder(options.out, plan, shard);
  await check(request, jobs);
  const isBegun = options.out !== undefined && holdsSweep(options.out);
  const toDo = isBegun ? runsToDo(await readResults(options.out, plan)) : [...workOrder(plan, shard)];
  const runs = sizeOfShard(plan, shard);
  const combinations = combinationCount(plan);
  const seeds = plan.seeds.length;
  const time = await estimate(plan, toDo, { jobs });
  if (options.json) {
    printJson({ world: plan.world, runs, waiting: toDo.length, combinations, seeds, jobs, ...time });
    return;
  }
  const makeUp = `${formatCount(combinations)} × ${formatCount(seeds)}, combinations by seeds`;
  const part = shard.count > 1 ? `shard ${shard.index}/${shard.count} of ` : '';
  const rest = toDo.length < runs ? ` for the ${countedRuns(toDo.length)} still to do` : '';
  print(`${countedRuns(runs)} of ${formatCount(plan.ticks)} ticks (${part}${makeUp}).`);
  print(`About ${formatDuration(time.seconds)}${rest}, ${jobs} at a time, at the pace of their first ticks.`);
}

/** This very program, on the Node that runs it now. */
const programWords = (): string[] => [
  ...(process.versions.electron ? ['env', 'ELECTRON_RUN_AS_NODE=1'] : []),
  process.execPath,
  realpathSync(process.argv[1]),
];

async function writeSlurmScript(request: SweepRequest): Promise<void> {
  const { plan, options } = request;
  const { dir, name } = parse(request.path);
  const folder = options.out ?? join(dir, `${name}-results`);
  const runs = runCount(plan);
  const jobs = request.jobs ?? 1;
  const defaultTasks = Math.min(Math.ceil(runs / jobs), DEFAULT_MOST_TASKS);
  const wantedTasks = readNumber('--tasks', options.tasks ?? defaultTasks, { min: 1, max: MOST_TASKS, whole: true });
  const tasks = Math.min(wantedTasks, runs);
  const slurmRequest = { folder: IS_OFF_CLUSTER ? null : folder, jobs, shards: tasks, options: options.sbatch ?? [] };
  checkSlurmRequest(slurmRequest);
  checkFolder(folder, plan, WHOLE);
  // One thread, since this is likely a login node that others share.
  await check(request, 1);
  const { secondsPerRun } = await estimate(plan, [...workOrder(plan, WHOLE)], { jobs: 1 });
  const secondsPerShard = secondsPerRun * Math.ceil(runs / tasks / jobs);
  const script = join(folder, FILES.slurm);
  await withFolder({ folder, plan, shard: WHOLE }, () => {
    mkdirSync(join(folder, SLURM_LOGS), { recursive: true });
    const withDecimalComma = options.decimalComma === true;
    const program = IS_OFF_CLUSTER ? ['vivarium'] : programWords();
    writeText(script, [slurmScript({ ...slurmRequest, program, secondsPerShard, withDecimalComma })]);
    chmodSync(script, 0o755);
  });
  if (options.json) {
    printJson({ world: plan.world, runs, tasks, jobs, secondsPerTask: secondsPerShard, script });
    return;
  }
  print(`${countedRuns(runs)} in an array of ${tasks}, each task about ${formatDuration(secondsPerShard)}.`);
  if (IS_OFF_CLUSTER) print(`Copy ${folder} to a cluster that has \`vivarium\` on its path, and go into it there.`);
  print(`To submit it, and the merge that follows it: sh ${IS_OFF_CLUSTER ? FILES.slurm : shellWord(script)}`);
}

function progressLine({ runs, ended, share, secondsLeft }: SweepProgress): string {
  const left = secondsLeft === null ? [] : [`${formatDuration(secondsLeft)} left`];
  return [progressBar(share), ...left, `${formatCount(ended)} of ${countedRuns(runs)}`].join(' · ');
}

async function runHere(request: SweepRequest): Promise<void> {
  const { plan, shard, options } = request;
  const folder = options.out;
  if (folder === undefined) throw new InputError('--out is missing. Name a folder for the results.');
  const jobs = request.jobs ?? defaultJobs(0);
  checkFolder(folder, plan, shard);
  await check(request, jobs);
  await withFolder({ folder, plan, shard }, async (results) => {
    const line = new StatusLine();
    const begun = performance.now();
    const resumed = results.journal.finished;
    await sweep(results, {
      jobs,
      signal: stopSignal(),
      onProgress: (progress) => line.show(() => progressLine(progress)),
      onEntry(entry) {
        if (!('failure' in entry)) return;
        line.clear();
        warn(printable(`${describeRun(plan, entry.run)} failed: ${entry.failure}`));
      },
    }).finally(() => line.clear());
    report(results, options, { resumed, jobs, seconds: (performance.now() - begun) / 1000 });
  });
}

export async function sweepCommand(path: string, options: SweepFlags): Promise<void> {
  const forSlurm = (['tasks', 'sbatch'] as const).find((flag) => options[flag] !== undefined);
  if (forSlurm && !options.slurm) throw new InputError(`--${forSlurm} goes with --slurm.`);
  if (options.slurm && options.shard !== undefined) {
    throw new InputError('--slurm makes its own shards. Leave out --shard, and give their number as --tasks.');
  }
  if (options.out === '') throw new InputError('--out needs the name of a folder.');
  const jobs = options.jobs === undefined ? null : readNumber('--jobs', options.jobs, THREADS);
  const shard = options.shard === undefined ? WHOLE : readShard(options.shard);
  const request: SweepRequest = { path, plan: readPlanFile(path), shard, jobs, options };
  if (options.dryRun) await dryRun(request);
  else await (options.slurm ? writeSlurmScript : runHere)(request);
}
