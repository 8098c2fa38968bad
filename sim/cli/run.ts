import { setImmediate as yieldToSignals } from 'node:timers/promises';
import { digestOf } from '../core/digest.ts';
import { InputError, quoted } from '../core/errors.ts';
import { formatCount, readNumber } from '../core/numbers.ts';
import { splitSize, THREADS, TICKS, type Wishes } from '../core/setup.ts';
import { WORLD_EXTENSION } from '../files/sniff.ts';
import { COMMIT_INTERVAL_MS, type Simulation } from '../history/simulation.ts';
import { LAUNCHER_PID } from '../runtime/hand-over.ts';
import { checkOutput, extensionOf, isSameFile, RUN_OUTPUTS, writeOutputs } from './outputs.ts';
import { formatStat, type JsonOption, printJson, table, warn } from './print.ts';
import { type Display, ProgressBar } from './progress.ts';
import { isWorldName, openSource } from './source.ts';
import { Watch } from './watch.ts';

interface RunOptions extends JsonOption {
  readonly preset?: string;
  readonly size?: string;
  readonly seed?: string;
  readonly set?: readonly string[];
  readonly at?: string;
  readonly ticks?: string;
  readonly threads?: string;
  readonly out?: readonly string[];
  readonly force?: boolean;
  readonly watch?: boolean;
}

interface Effort {
  work: number;
  seconds: number;
}

/** How long the world runs between looks at the signals and the display. */
const SLICE_MS = 50;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function splitSetting(setting: string): [string, string] {
  const equals = setting.indexOf('=');
  if (equals < 1) throw new InputError(`--set takes NAME=VALUE, like mutationRate=0.1, not ${quoted(setting)}.`);
  return [setting.slice(0, equals), setting.slice(equals + 1)];
}

function wishesOf({ preset, size, seed, set = [] }: RunOptions): Wishes {
  return {
    preset,
    seed,
    size: size === undefined ? undefined : splitSize(size),
    params: Object.fromEntries(set.map(splitSetting)),
  };
}

/** From now on, Ctrl-C and its kin ask for a clean end. So does the death of a launcher that handed over to us. */
function listenForStop(): () => boolean {
  let isAsked = false;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      isAsked = true;
    });
  }
  const launcher = process.env[LAUNCHER_PID];
  return () => isAsked || (launcher !== undefined && Number(launcher) !== process.ppid);
}

async function runUntil(
  simulation: Simulation,
  endTick: number,
  display: Display,
  mustStop: () => boolean,
): Promise<Effort> {
  const { world } = simulation;
  const start = performance.now();
  let [work, keptAt] = [0, start];
  try {
    while (world.setup.tick < endTick && !mustStop()) {
      const sliceEnd = performance.now() + SLICE_MS;
      do work += simulation.step();
      while (world.setup.tick < endTick && performance.now() < sliceEnd);
      if (performance.now() - keptAt >= COMMIT_INTERVAL_MS) {
        simulation.keep();
        keptAt = performance.now();
      }
      display.update(world);
      await yieldToSignals();
    }
    return { work, seconds: (performance.now() - start) / 1000 };
  } finally {
    display.finish(world);
  }
}

function report({ world }: Simulation, { work, seconds }: Effort, outputs: readonly string[], json: boolean): void {
  const { seed, tick, width, height, params } = world.setup;
  const { kind, threads } = world;
  const [digest, stats] = [digestOf(world), world.stats()];
  if (json) {
    printJson({ world: kind.name, seed, tick, width, height, params, digest, stats, work, seconds, threads });
    return;
  }
  const speed = `${formatCount(work)} ${kind.workUnit} in ${seconds.toFixed(2)} s on ${threads} ${threads === 1 ? 'thread' : 'threads'}`;
  console.log(`${kind.name}, ${width}x${height}, seed ${seed}, at tick ${formatCount(tick)}`);
  console.log(
    table([
      ...Object.entries(stats).map(([name, value]) => [name, formatStat(value)]),
      ['work', speed],
      ['digest', digest],
      ...outputs.map((path) => ['wrote', path]),
    ]),
  );
}

export async function runCommand(source: string, options: RunOptions): Promise<void> {
  const ticks = options.ticks === undefined ? null : readNumber('--ticks', options.ticks, TICKS);
  const usualThreads = ticks === 0 ? 1 : { spareCores: 0 };
  const threads = options.threads === undefined ? usualThreads : readNumber('--threads', options.threads, THREADS);
  const isSource = (path: string): boolean => !isWorldName(source) && isSameFile(path, source);
  const outputs = (options.out ?? []).filter(
    (path, index, all) => all.findIndex((other) => isSameFile(path, other)) === index,
  );
  for (const path of outputs) checkOutput(path, RUN_OUTPUTS, options.force === true || isSource(path));
  const worldFiles = outputs.filter((path) => extensionOf(path) === WORLD_EXTENSION);
  const live = worldFiles.find(isSource) ?? worldFiles.at(0);

  const { simulation, changes, pickedSeed } = openSource(source, wishesOf(options), options.at, threads);
  try {
    const { world } = simulation;
    const firstTick = world.setup.tick;
    const endTick =
      firstTick + readNumber('--ticks', ticks ?? TICKS.max - firstTick, { ...TICKS, max: TICKS.max - firstTick });
    const mustStop = listenForStop();
    if (live !== undefined && isSource(live)) simulation.recordInPlace();
    else if (live !== undefined) simulation.recordTo(live);
    simulation.setParams(changes);

    for (const warning of world.kind.warnings(world.setup.params)) warn(`warning: ${warning}`);
    if (pickedSeed && !options.json) warn(`the seed is ${world.setup.seed}.`);
    const goal = { firstTick, endTick: ticks === null ? null : endTick };
    const display = options.watch
      ? new Watch(options.json ? process.stderr : process.stdout, goal)
      : new ProgressBar(goal);
    const effort = await runUntil(simulation, endTick, display, mustStop);

    // The file must go on from where this run ended, even if that is short of what it held before.
    simulation.leaveStoredFuture();
    simulation.snapshot();
    writeOutputs(
      outputs.filter((path) => path !== live),
      simulation,
    );
    const ending = world.ending();
    if (ending && !options.json) warn(ending);
    report(simulation, effort, outputs, options.json === true);
  } finally {
    simulation.close();
  }
}
