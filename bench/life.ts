// Life beside Golly's command line, on the same soups.
import { execFileSync, spawn } from 'node:child_process';
import { createWorld } from '../sim/core/setup.ts';
import { writePatternFile } from '../sim/files/pattern-file.ts';
import { ensureProgram } from '../sim/runtime/system-packages.ts';
import { life } from '../sim/worlds/life/index.ts';
import { gollyFolders } from './life-folders.ts';
import {
  type Benchmarks,
  copyOf,
  evolved,
  interleaved,
  median,
  ratio,
  report,
  scratchFolder,
  secondsFor,
  spread,
  vivarium,
} from './support.ts';

const TICKS = 1000;

interface Race {
  readonly side: number;
  readonly rule: string;
  readonly edges: string;
  readonly algorithm: string;
  /** Fewer where Golly takes long. */
  readonly rounds: number;
}

/** Golly at its fastest: in one step if it can, and without counting cells. A run of 0 ticks is subtracted. */
function gollySeconds(path: string, algorithm: string): number {
  const args = ['-q', '-q', '-a', algorithm, '-i', String(TICKS)];
  const run = (ticks: number): number =>
    secondsFor(() => execFileSync('bgolly', [...args, '-m', String(ticks), path], { stdio: 'pipe' }));
  return run(TICKS) - run(0);
}

function race({ side, rule, edges, algorithm, rounds }: Race): void {
  ensureProgram('bgolly', ['golly']);
  const path = scratchFolder()('soup.rle');
  const size = { width: side, height: side };
  writePatternFile(path, createWorld({ kind: life }, { seed: 1, size, params: { rule, edges } }, 1));
  // `seconds` leaves out start-up and loading.
  const ours = (threads: number) => (): number => vivarium('run', path, '--ticks', TICKS, '--threads', threads).seconds;
  const [golly, one, two] = interleaved(rounds, [() => gollySeconds(path, algorithm), ours(1), ours(2)]);
  const row = (name: string, seconds: readonly number[]): string[] => [
    name,
    spread(seconds, 3),
    ((side * side * TICKS) / median(seconds) / 1e9).toFixed(2),
    ratio(golly, seconds),
  ];
  report([
    [`${rule}, ${side} x ${side}, ${edges}`, 'seconds', 'billion updates/s', 'against Golly'],
    row(`bgolly, ${algorithm}`, golly),
    row('one thread', one),
    row('two threads', two),
    ['two threads against one', ratio(one, two), '', ''],
  ]);
}

/** The ceiling for two threads is twice the speed of one thread while another process also runs Life. */
function threads(): void {
  const args = ['dist/vivarium.js', 'run', 'life', '--size', '2048x2048', '--set', 'rule=B2/S', '--threads', '1'];
  const neighbour = spawn(process.execPath, args, { stdio: 'ignore' });
  process.on('exit', () => neighbour.kill('SIGKILL'));
  neighbour.unref();
  const rows = ['wrap', 'open'].flatMap((edges) => {
    const start = evolved('life', { size: { width: 2048, height: 2048 }, params: { edges } }, 0);
    // In its first ticks, a new thread's JavaScript is still being compiled.
    return [0, TICKS].map((untimed) => {
      const measure = (count: number, signal: 'SIGSTOP' | 'SIGCONT') => (): number => {
        const world = copyOf(start, count);
        const run = (ticks: number): void => {
          for (let tick = 0; tick < ticks; tick++) world.step();
        };
        neighbour.kill(signal);
        run(untimed);
        const seconds = secondsFor(() => run(TICKS));
        world.dispose();
        return seconds;
      };
      // Warms up the kernel, and gives the other process time to start.
      interleaved(4, [measure(2, 'SIGCONT')]);
      const [one, two, crowded] = interleaved(25, [
        measure(1, 'SIGSTOP'),
        measure(2, 'SIGSTOP'),
        measure(1, 'SIGCONT'),
      ]);
      const gains = (others: readonly number[], times: number): string =>
        spread(
          one.map((seconds, round) => (times * seconds) / others[round]),
          2,
        );
      return [`${edges}, from tick ${untimed}`, spread(one, 3), spread(two, 3), gains(two, 1), gains(crowded, 2)];
    });
  });
  report([['B3/S23, 2048 x 2048', 'seconds on one thread', 'on two', 'gain', 'the most that two can gain'], ...rows]);
}

/** One that soon settles, one that keeps twinkling, one that boils, and one with many letters that explodes. */
const ISOTROPIC_SOUPS: readonly (readonly [rule: string, side: number])[] = [
  ['B3/S2-i34q', 2048],
  ['B3/S2-i34q', 1024],
  ['B2-a/S12', 1024],
  ['B37/S2-i34q', 1024],
  ['B2aei3r4kn5jnr6k/S2ai3k4iknqr5r6ai', 256],
];

/** By processor time, on one thread. The shell reports Golly's. */
function isotropic(): void {
  ensureProgram('bgolly', ['golly']);
  const path = scratchFolder()('soup.rle');
  const golly = (ticks: number): number => {
    const script = 'TIMEFORMAT="%U %S"; { time bgolly -q -q -a QuickLife -i $1 -m $2 "$3" >/dev/null 2>&1; } 2>&1';
    const times = execFileSync('bash', ['-c', script, 'bash', String(TICKS), String(ticks), path], {
      encoding: 'utf8',
    });
    return times.split(' ').reduce((sum, seconds) => sum + Number(seconds.replace(',', '.')), 0);
  };
  const rows = ISOTROPIC_SOUPS.map(([rule, side]) => {
    const start = evolved('life', { size: { width: side, height: side }, params: { rule, edges: 'open' } }, 0);
    writePatternFile(path, start);
    const ours = (): number => {
      const world = copyOf(start, 1);
      const before = process.cpuUsage();
      for (let tick = 0; tick < TICKS; tick++) world.step();
      const { user, system } = process.cpuUsage(before);
      world.dispose();
      return (user + system) / 1e6;
    };
    const [its, mine] = interleaved(3, [() => golly(TICKS) - golly(0), ours]);
    return [`${rule}, ${side} x ${side}`, spread(its, 3), spread(mine, 3), ratio(its, mine)];
  });
  report([['soup, open', 'QuickLife, seconds', 'one thread', 'against Golly'], ...rows]);
}

export const lifeBenchmarks: Benchmarks = {
  'life-threads': threads,
  'life-open': () => race({ side: 2048, rule: 'B3/S23', edges: 'open', algorithm: 'QuickLife', rounds: 9 }),
  'life-folders': gollyFolders,
  'life-isotropic': isotropic,
  'life-torus': () => race({ side: 2048, rule: 'B3/S23', edges: 'wrap', algorithm: 'QuickLife', rounds: 1 }),
  'life-generations': () => race({ side: 1024, rule: '345/2/4', edges: 'wrap', algorithm: 'Generations', rounds: 1 }),
};
