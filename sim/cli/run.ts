import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { checkOutput, extensionOf, isSameFile, RUN_OUTPUTS, writeOutputs } from '../api/outputs.ts';
import { digestOf } from '../core/digest.ts';
import { causeOf, InputError, quoted } from '../core/errors.ts';
import { formatCount, type NumberRange, readNumber } from '../core/numbers.ts';
import { THREADS, TICKS } from '../core/setup.ts';
import { livingByName, strainStats } from '../core/strains/strains.ts';
import { counted } from '../core/words.ts';
import { PATTERN_EXTENSION, patternTextOf } from '../files/pattern-file.ts';
import { WORLD_EXTENSION } from '../files/sniff.ts';
import { BUDGET_MEGABYTES, BYTES_PER_MEGABYTE, usageOf } from '../history/budget.ts';
import { setBudget } from '../history/history-changes.ts';
import { StorageError } from '../history/recorder.ts';
import { COMMIT_INTERVAL_MS, type Simulation } from '../history/simulation.ts';
import { isWorldName, type MomentOptions, openSource } from '../index.ts';
import { runInSlices, type Wait } from '../jobs/slices.ts';
import { WORLD_NAMES } from '../worlds/registry.ts';
import { BRANCH_OPTION, collect, JSON_OPTION, type WorldFlags, worldOptionsOf } from './options.ts';
import { addPictureOptions, type PictureOptions, pictureWriter } from './pictures.ts';
import { formatStat, type JsonOption, print, printJson, table, warn } from './print.ts';
import { type Display, ProgressBar } from './progress.ts';
import { replayWithProgress } from './replay-with-progress.ts';
import { listenForStop } from './stop.ts';
import { Watch } from './watch.ts';

interface RunOptions extends JsonOption, MomentOptions, PictureOptions, WorldFlags {
  readonly ticks?: string;
  readonly threads?: string;
  readonly speed?: string;
  readonly budget?: string;
  readonly out?: readonly string[];
  readonly force?: boolean;
  readonly watch?: boolean;
  readonly alive?: string;
}

interface WorkDone {
  work: number;
  seconds: number;
}

/** How long the world runs before signals are handled and the display is updated. */
const SLICE_MS = 50;
const SPEEDS: NumberRange = { min: 1, max: 1_000_000, whole: true };

/** Ticks a second, null for flat out, or undefined for the default. */
function aliveOf({ alive, watch }: RunOptions): string | undefined {
  if (alive === undefined) return undefined;
  if (!watch) throw new InputError('--alive is for the text display, so it needs --watch.');
  if (/^[^\p{C}\p{Z}\p{M}]$/u.test(alive)) return alive;
  throw new InputError(`--alive takes one character, such as '#', not ${quoted(alive)}.`);
}

function speedOf({ speed }: RunOptions): number | null | undefined {
  if (speed === undefined) return undefined;
  return speed.trim().toLowerCase() === 'max' ? null : readNumber('--speed, unless it is max,', speed, SPEEDS);
}

async function runUntil(
  simulation: Simulation,
  endTick: number,
  speed: number | null,
  display: Display,
  shouldStop: () => boolean,
): Promise<WorkDone> {
  const { world } = simulation;
  const start = performance.now();
  const firstTick = world.setup.tick;
  const canGoOn = (): boolean => world.setup.tick < endTick && !world.obstacle?.();
  let work = 0;
  let committedAt = start;
  function* ticks(): Generator<Wait, void> {
    while (canGoOn()) {
      const earlyMs =
        speed === null ? 0 : start + (1000 * (world.setup.tick + 1 - firstTick)) / speed - performance.now();
      if (earlyMs <= 0) work += simulation.step();
      yield earlyMs > 0 ? sleep(Math.min(earlyMs, SLICE_MS)) : undefined;
    }
  }
  const afterSlice = (): void => {
    if (performance.now() - committedAt >= COMMIT_INTERVAL_MS) {
      simulation.commit();
      committedAt = performance.now();
    }
    display.update(world);
  };
  try {
    if (canGoOn()) await runInSlices(ticks(), { sliceMs: SLICE_MS, shouldStop, afterSlice });
    return { work, seconds: (performance.now() - start) / 1000 };
  } finally {
    display.finish(world);
  }
}

function report({ world }: Simulation, { work, seconds }: WorkDone, outputs: readonly string[], json: boolean): void {
  const { seed, tick, width, height, params } = world.setup;
  const { kind, threads } = world;
  const digest = digestOf(world);
  const stats = world.stats();
  if (json) {
    const strains = world.strains && livingByName(world.strains);
    printJson({ world: kind.name, seed, tick, width, height, params, digest, stats, strains, work, seconds, threads });
    return;
  }
  const speed = `${formatCount(work)} ${kind.workUnit} in ${seconds.toFixed(2)} s on ${counted(threads, 'thread')}`;
  print(`${kind.name}, ${width}x${height}, seed ${seed}, at tick ${formatCount(tick)}`);
  print(
    table([
      ...Object.entries({ ...stats, ...strainStats(world.strains) }).map(([name, value]) => [name, formatStat(value)]),
      ['work', speed],
      ['digest', digest],
      ...outputs.map((path) => ['wrote', path]),
    ]),
  );
}

/** Writes the other outputs of a run whose world file failed, and returns an error that says how to go on. */
function withRecoveryAdvice(
  error: unknown,
  simulation: Simulation,
  live: string,
  writeCopies: (() => void) | null,
): unknown {
  if (error instanceof InputError) return error;
  const lines = [causeOf(error)];
  try {
    if (error instanceof StorageError && writeCopies) {
      writeCopies();
      lines.push(`The other outputs were written, at tick ${formatCount(simulation.position.tick)}.`);
    }
  } catch (failure) {
    lines.push(causeOf(failure));
  }
  const { tick } = simulation.history.cursor();
  return new Error(
    [...lines, `${live} holds the run up to tick ${formatCount(tick)}, and \`vivarium run\` goes on from it.`].join(
      '\n',
    ),
  );
}

async function runCommand(source: string, options: RunOptions): Promise<void> {
  const ticks = options.ticks === undefined ? null : readNumber('--ticks', options.ticks, TICKS);
  const usualThreads = ticks === 0 && options.at === undefined ? 1 : { spareCores: 0 };
  const threads = options.threads === undefined ? usualThreads : readNumber('--threads', options.threads, THREADS);
  const isSource = (path: string): boolean => !isWorldName(source) && isSameFile(path, source);
  const outputs = (options.out ?? []).filter(
    (path, index, all) => all.findIndex((other) => isSameFile(path, other)) === index,
  );
  for (const path of outputs) checkOutput(path, RUN_OUTPUTS, options.force === true || isSource(path));
  const worldFiles = outputs.filter((path) => extensionOf(path) === WORLD_EXTENSION);
  const live = worldFiles.find(isSource) ?? worldFiles.at(0);
  const budget = options.budget === undefined ? null : readNumber('--budget', options.budget, BUDGET_MEGABYTES);
  if (budget !== null && live === undefined) {
    throw new InputError(`--budget limits a world file, so it needs --out with a ${WORLD_EXTENSION} file.`);
  }
  const speed = speedOf(options);
  const alive = aliveOf(options);

  const { simulation, changes, pickedSeed, notices } = openSource(source, worldOptionsOf(options), options, {
    threads,
    runTo: replayWithProgress,
    onDamage: warn,
  });
  try {
    const { world } = simulation;
    const firstTick = world.setup.tick;
    const endTick =
      firstTick + readNumber('--ticks', ticks ?? TICKS.max - firstTick, { ...TICKS, max: TICKS.max - firstTick });
    const writePicture = pictureWriter(world, options);
    if (outputs.some((path) => extensionOf(path) === PATTERN_EXTENSION)) patternTextOf(world);
    const shouldStop = listenForStop();
    if (live !== undefined && isSource(live)) simulation.recordInPlace();
    else if (live !== undefined) simulation.recordTo(live);
    if (budget !== null) setBudget(simulation, budget * BYTES_PER_MEGABYTE);
    simulation.editor.setParams(changes);

    for (const notice of notices) warn(notice);
    for (const warning of world.kind.warnings(world.setup.params)) warn(`warning: ${warning}`);
    if (pickedSeed && !options.json) warn(`the seed is ${world.setup.seed}.`);
    const goal = { firstTick, endTick: ticks === null ? null : endTick };
    const display: Display = options.watch
      ? new Watch(options.json ? process.stderr : process.stdout, goal, alive)
      : new ProgressBar(goal);
    const pace = speed === undefined ? (display.paceFor?.(world) ?? null) : speed;
    const copies = outputs.filter((path) => path !== live);
    const writeCopies = (): void => writeOutputs(copies, simulation, writePicture);
    let workDone: WorkDone;
    try {
      workDone = await runUntil(simulation, endTick, pace, display, shouldStop);
      // A run that ended before the branch's last tick gets a new branch, so that the next run goes on from here.
      simulation.editor.forkIfInThePast();
      simulation.saver.snapshot();
    } catch (error) {
      throw live === undefined
        ? error
        : withRecoveryAdvice(error, simulation, live, copies.length > 0 ? writeCopies : null);
    }
    writeCopies();
    const ending = world.ending();
    if (ending && !options.json) warn(ending.remedy ? `${ending.text} ${ending.remedy}` : ending.text);
    const overBudget = live !== undefined && usageOf(simulation.history).warning;
    if (overBudget) warn(`warning: ${overBudget}`);
    report(simulation, workDone, outputs, options.json === true);
    const obstacle = world.setup.tick < endTick && world.obstacle?.();
    if (obstacle) throw new Error(`The run stopped at tick ${formatCount(world.setup.tick)}. ${obstacle}`);
  } finally {
    simulation.close();
  }
}

export function addRun(vivarium: Command): void {
  const command = vivarium
    .command('run')
    .description('run a new world, a scene, a Life pattern, a world file or a picture')
    .argument(
      '<source>',
      `a world's name (${WORLD_NAMES.join(', ')}), a scene (.json), a Life pattern (.rle, .cells, .lif), a world file (.vivarium) or a picture that Vivarium exported (.png)`,
    )
    .option('--preset <name>', 'a named set of parameters; `vivarium params` lists them')
    .option('--size <WxH>', 'the size of a new world, such as 384x216')
    .option('--seed <n>', 'from 0 to 4294967295; without it a new world picks its own')
    .option('--set <name=value>', 'a parameter; may be repeated', collect)
    .option('--at <tick>', 'go on from this tick of a world file, not from its last')
    .option(...BRANCH_OPTION)
    .option('--ticks <n>', 'how many ticks to run; without it, until Ctrl-C')
    .option('--threads <n>', 'how many threads to use; the result is the same with any')
    .option('--out <file>', 'write a .vivarium, .json, .png or .rle file; may be repeated', collect)
    .option('--budget <MB>', 'the size that the world file may take; older history is thinned out to fit')
    .option('--force', 'overwrite existing files')
    .option('--speed <n>', 'ticks a second, or max; by default max, but for a text display in a terminal')
    .option('--watch', 'draw the world in the terminal')
    .option('--alive <character>', "with --watch: a live cell of the text display, such as '#'; by default O")
    .option(...JSON_OPTION)
    .action(runCommand);
  addPictureOptions(command);
}
