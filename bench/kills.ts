// Kills the command line, the sim process and the whole app at seeded moments, half of them in a save, and checks what
// is left against an uninterrupted run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { digestOf } from '../sim/core/digest.ts';
import { causeOf } from '../sim/core/errors.ts';
import { Simulation } from '../sim/history/simulation.ts';
import { type Dice, diceOf } from './dice.ts';
import { type Benchmarks, evolved, type Paths, report, scratchFolder, userEnv, vivarium } from './support.ts';
import { openWindow, SIM_PROCESS, type Window } from './window.ts';

/** There are two kills in each start. */
const APP_STARTS = 40;
const COMMAND_LINE_RUNS = 120;
const MOST_SECONDS_BEHIND = 5;
const SIZE = { width: 96, height: 64 };
const NEW_WORLD = ['run', 'bots', '--size', `${SIZE.width}x${SIZE.height}`];
const TICKS_A_SECOND = 200;
const LONGEST_RUN_MS = 3000;
const LONGEST_SAVE_MS = 12;
const SQLITE_HEADER_BYTES = 100;
const PATIENCE_MS = 60_000;

export interface Kill {
  readonly victim: 'command line' | 'sim process' | 'app';
  readonly isInSave: boolean;
  /** Whether it left a half-written temporary file. */
  readonly isMidWrite: boolean;
  readonly secondsBehind: number;
  readonly fault: string | null;
}

function check(isSo: boolean, fault: string): void {
  if (!isSo) throw new Error(fault);
}

async function until(isSo: () => boolean | Promise<boolean>, what: string): Promise<void> {
  for (const end = performance.now() + PATIENCE_MS; !(await isSo()); await delay(10))
    check(performance.now() < end, `It waited in vain for ${what}.`);
}

/** Gives the digest of any tick. It is quickest if the ticks are asked for in increasing order. */
function unbrokenRun(seed: number): (tick: number) => string {
  let world = evolved('bots', { seed, size: SIZE }, 0);
  return (tick) => {
    if (tick < world.setup.tick) world = evolved('bots', { seed, size: SIZE }, 0);
    while (world.setup.tick < tick) world.step();
    return digestOf(world);
  };
}

/** The tick that a file opens at. Opening must leave it, and its log, as they were. */
function recoveredTick(path: string, digestAt: (tick: number) => string): number {
  // SQLite rolls back an interrupted switch to or from WAL mode, which changes only the header.
  const first = existsSync(`${path}-journal`) ? SQLITE_HEADER_BYTES : 0;
  const bytes = (): Buffer =>
    Buffer.concat([path, `${path}-wal`].filter(existsSync).map((each) => readFileSync(each))).subarray(first);
  const before = bytes();
  const simulation = Simulation.open(path, {
    threads: 1,
    target: (file) => file.cursor(),
    onDamage: (notice) => check(false, notice),
  });
  const { tick } = simulation.position;
  const digest = digestOf(simulation.world);
  simulation.close();
  check(digest === digestAt(tick), `Tick ${tick} is not that of an unbroken run.`);
  check(before.equals(bytes()), 'Opening changed the file.');
  return tick;
}

const hasTempFile = (folder: string, pid: number): boolean =>
  readdirSync(folder).some((name) => name.includes(`.${pid}-`));

/** Starts a save, and resolves shortly after its temporary file appears. */
async function inSave(folder: string, roll: Dice, begin: () => unknown): Promise<void> {
  const watcher = watch(folder);
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    begin();
    while (!String((await once(watcher, 'change', { signal }))[1]).endsWith('.part'));
    const waitMs = roll(LONGEST_SAVE_MS);
    if (waitMs > 0) await delay(waitMs);
  } finally {
    watcher.close();
  }
}

async function judged(
  victim: Kill['victim'],
  isInSave: boolean,
  trial: () => Promise<Pick<Kill, 'isMidWrite' | 'secondsBehind'>>,
): Promise<Kill> {
  try {
    const result = await trial();
    check(result.secondsBehind <= MOST_SECONDS_BEHIND, `It is ${result.secondsBehind.toFixed(1)} s behind.`);
    return { victim, isInSave, ...result, fault: null };
  } catch (error) {
    return { victim, isInSave, isMidWrite: false, secondsBehind: 0, fault: causeOf(error) };
  }
}

/** The run has a fixed speed, so the time of the kill gives its tick. Its output replaces an older file. */
export function killCommandLine(round: number, at: Paths): Promise<Kill> {
  const roll = diceOf(round);
  const folder = at(`command-line-${round}`);
  const isInSave = round % 2 === 1;
  const live = join(folder, 'live.vivarium');
  const copy = join(folder, 'copy.vivarium');
  return judged('command line', isInSave, async () => {
    mkdirSync(folder);
    const world = [...NEW_WORLD, '--seed', round];
    if (isInSave) vivarium(...world, '--ticks', 1, '--out', copy);
    const args = [...world, '--speed', TICKS_A_SECOND, '--out', live, '--out', copy, '--force'].map(String);
    // Started directly on this Node, so that the kill hits the run and not a launcher.
    const child = spawn(process.execPath, ['dist/vivarium.js', ...args], {
      env: { ...userEnv, ELECTRON_RUN_AS_NODE: '1' },
      stdio: 'ignore',
    });
    const ended = once(child, 'exit');
    let ranSeconds: number;
    try {
      await until(() => existsSync(live), 'the world file');
      const start = performance.now();
      await delay(roll(LONGEST_RUN_MS));
      ranSeconds = (performance.now() - start) / 1000;
      if (isInSave) await inSave(folder, roll, () => child.kill('SIGINT'));
    } finally {
      child.kill('SIGKILL');
      await ended;
    }
    const digestAt = unbrokenRun(round);
    if (isInSave) recoveredTick(copy, digestAt);
    const tick = recoveredTick(live, digestAt);
    const isMidWrite = hasTempFile(folder, child.pid as number);
    vivarium('run', live, '--ticks', 5, '--out', live, '--out', copy, '--force');
    check(recoveredTick(live, digestAt) === tick + 5, 'It did not go on from where it was.');
    check(!hasTempFile(folder, child.pid as number), 'The next save left the old temporary file lying.');
    return { isMidWrite, secondsBehind: Math.max(0, ranSeconds - tick / TICKS_A_SECOND) };
  });
}

/** Records when the page showed each tick. Gives the seconds from the stored tick's last showing to the kill. */
async function watchTicks({ tick }: Window, forMs: number): Promise<(stored: number, killedAt: number) => number> {
  const sights: (readonly [number, number])[] = [];
  for (const end = performance.now() + forMs; performance.now() < end; await delay(50))
    sights.push([performance.now(), await tick()]);
  return (stored, killedAt) => (killedAt - (sights.findLast(([, seen]) => seen <= stored) ?? sights[0])[0]) / 1000;
}

function isAlive(pid: number): boolean {
  try {
    // A process that has exited may still be a zombie.
    return process.platform === 'linux'
      ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** One run, which each start of the app resumes. In each, the sim process is killed first, and then the app. */
export async function killApp(starts: number, at: Paths): Promise<Kill[]> {
  const roll = diceOf(0);
  const digestAt = unbrokenRun(1);
  const savedDigestAt = unbrokenRun(1);
  const folder = at('saves');
  const runs = join(at('profile'), 'runs');
  const saved = join(folder, 'world.vivarium');
  mkdirSync(folder);
  vivarium(...NEW_WORLD, '--seed', 1, '--ticks', 1, '--out', saved);
  let stored = 0;

  const kill = async (window: Window, victim: Kill['victim'], isInSave: boolean): Promise<Kill> =>
    judged(victim, isInSave, async () => {
      await until(async () => (await window.tick()) > stored + 1, 'the run to go on');
      const processes = await window.app.evaluate(({ app }) => app.getAppMetrics());
      const sim = processes.find(({ name }) => name === SIM_PROCESS)?.pid as number;
      const main = processes.find(({ type }) => type === 'Browser')?.pid as number;
      const victims = victim === 'sim process' ? [sim] : roll(2) === 0 ? [main] : [main, sim];
      const lagOf = await watchTicks(window, 100 + roll(LONGEST_RUN_MS));
      const before = readFileSync(saved);
      if (isInSave) await inSave(folder, roll, () => saveAs(window, saved));
      // The main process is suspended, so that the files can be read before the app recovers from them.
      if (victim === 'sim process') process.kill(main, 'SIGSTOP');
      try {
        const killedAt = performance.now();
        for (const pid of victims) process.kill(pid, 'SIGKILL');
        await until(() => !isAlive(sim), 'the sim process to end');
        const copies = readdirSync(runs).filter((name) => name.endsWith('.vivarium'));
        check(copies.length === 1, 'The run was not resumed, but replaced.');
        stored = recoveredTick(join(runs, copies[0]), digestAt);
        recoveredTick(saved, savedDigestAt);
        check(isInSave || before.equals(readFileSync(saved)), 'The saved file changed with no save.');
        return { isMidWrite: hasTempFile(folder, sim), secondsBehind: lagOf(stored, killedAt) };
      } finally {
        if (victim === 'sim process') process.kill(main, 'SIGCONT');
      }
    });

  const kills: Kill[] = [];
  for (let start = 0; start < starts; start++) {
    const window = await openWindow(at('profile'), ...(start === 0 ? [saved] : []));
    const child = window.app.process();
    const ended = once(child, 'exit');
    try {
      if (start === 0) await window.page.keyboard.press('Space');
      kills.push(await kill(window, 'sim process', start % 2 === 0));
      await window.page.getByText('It has resumed from what was stored').waitFor();
      kills.push(await kill(window, 'app', start % 2 === 1));
    } finally {
      child.kill('SIGKILL');
      await ended;
    }
  }
  return kills;
}

function saveAs({ app }: Window, path: string): void {
  app
    .evaluate(({ dialog, Menu }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      Menu.getApplicationMenu()?.getMenuItemById('saveAs')?.click();
    }, path)
    // The app may be dead before it answers.
    .catch(() => undefined);
}

function reportKills(all: readonly Kill[]): void {
  for (const { victim, fault } of all) if (fault) console.log(`${victim}: ${fault}`);
  if (all.some(({ fault }) => fault)) process.exitCode = 1;
  report([
    ['Killed', 'times', 'in a save', 'with a file half written', 'most seconds behind', 'faults'],
    ...[...Map.groupBy(all, ({ victim }) => victim)].map(([victim, these]) => [
      victim,
      String(these.length),
      String(these.filter(({ isInSave }) => isInSave).length),
      String(these.filter(({ isMidWrite }) => isMidWrite).length),
      Math.max(...these.map(({ secondsBehind }) => secondsBehind)).toFixed(1),
      String(these.filter(({ fault }) => fault).length),
    ]),
  ]);
}

export const killBenchmarks: Benchmarks = {
  'kill-app': async () => reportKills(await killApp(APP_STARTS, scratchFolder())),
  'kill-command-line': async () => {
    const at = scratchFolder();
    const all: Kill[] = [];
    while (all.length < COMMAND_LINE_RUNS) all.push(await killCommandLine(all.length + 1, at));
    reportKills(all);
  },
};
