// Life beside Golly's command line, on the same soups.
import { execFileSync } from 'node:child_process';
import { digestOf } from '../sim/core/digest.ts';
import { createWorld } from '../sim/core/setup.ts';
import { writePatternFile } from '../sim/files/pattern-file.ts';
import { ensureProgram } from '../sim/runtime/system-packages.ts';
import { life } from '../sim/worlds/life/index.ts';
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
const TICKS_IN_A_TURN = 100;

interface Race {
  readonly side: number;
  readonly rule: string;
  readonly edges: string;
  readonly algorithm: string;
  /** Fewer where Golly takes long. */
  readonly rounds: number;
}

/** In one step where it can, and with no counting of cells, which is its quickest way. Less a run of no ticks. */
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

/** In short turns within one process, so that a slow spell of the machine falls on both alike. */
function threads(): void {
  const rows = ['wrap', 'open'].map((edges) => {
    const start = evolved('life', { size: { width: 2048, height: 2048 }, params: { edges } }, 0);
    const runs = Array.from({ length: 9 }, () => {
      const worlds = [copyOf(start, 1), copyOf(start, 2)];
      const turns = interleaved(
        TICKS / TICKS_IN_A_TURN,
        worlds.map(
          (world) => () =>
            secondsFor(() => {
              for (let tick = 0; tick < TICKS_IN_A_TURN; tick++) world.step();
            }),
        ),
      );
      if (digestOf(worlds[0]) !== digestOf(worlds[1])) throw new Error('One thread and two disagree.');
      for (const world of worlds) world.dispose();
      return turns.map((seconds) => seconds.reduce((sum, each) => sum + each));
    });
    const [one, two] = [0, 1].map((index) => runs.map((run) => run[index]));
    return [edges, spread(one, 3), spread(two, 3), ratio(one, two)];
  });
  report([['B3/S23, 2048 x 2048', 'seconds on one thread', 'on two', 'gain'], ...rows]);
}

export const lifeBenchmarks: Benchmarks = {
  'life-threads': threads,
  'life-open': () => race({ side: 2048, rule: 'B3/S23', edges: 'open', algorithm: 'QuickLife', rounds: 9 }),
  'life-torus': () => race({ side: 2048, rule: 'B3/S23', edges: 'wrap', algorithm: 'QuickLife', rounds: 1 }),
  'life-generations': () => race({ side: 1024, rule: '345/2/4', edges: 'wrap', algorithm: 'Generations', rounds: 1 }),
};
