import { statSync } from 'node:fs';
import { getHeapSpaceStatistics } from 'node:v8';
import { formatCount } from '../sim/core/numbers.ts';
import { draw, streamOf } from '../sim/core/random.ts';
import { ALL_EDITS } from '../sim/history/branch-path.ts';
import { BYTES_PER_MEGABYTE, usageOf } from '../sim/history/budget.ts';
import { setBudget } from '../sim/history/history-changes.ts';
import { Simulation } from '../sim/history/simulation.ts';
import type { BotsEngine } from '../sim/worlds/bots/engine.ts';
import { runRecorded } from './memory.ts';
import {
  type Benchmarks,
  copyOf,
  EVOLVED_TICK,
  evolved,
  interleaved,
  ratio,
  report,
  scratchFolder,
  secondsFor,
  spread,
} from './support.ts';

const SMALL = { size: { width: 128, height: 72 } };

const fail = (notice: string): never => {
  throw new Error(notice);
};

/** Two copies of a world run the same ticks. A round is long enough to take in every kind of survey. */
function descent(): void {
  const rows = [['', 'speed with descent tracked, against without']];
  for (const [label, options, threads] of [
    ['384 × 216, one thread', {}, 1],
    ['384 × 216, two threads', {}, 2],
    ['128 × 72', SMALL, 1],
  ] as const) {
    const start = evolved('bots', options, EVOLVED_TICK);
    const worlds = [true, false].map((tracksDescent) =>
      Object.assign(copyOf(start, threads) as BotsEngine, { tracksDescent }),
    );
    const [tracked, untracked] = interleaved(
      21,
      worlds.map((world) => () => secondsFor(() => Array.from({ length: 250 }, () => world.step()))),
    );
    rows.push([label, ratio(untracked, tracked)]);
    for (const world of worlds) world.dispose();
  }
  report(rows);
}

/** V8 doubles its young heap now and then, up to a limit, which shows as a step in the process's size. */
const youngHeapBytes = (): number =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.physical_space_size ?? 0;

/** The budget is small enough to be reached early. */
async function million(): Promise<void> {
  const path = scratchFolder()('long.vivarium');
  const simulation = Simulation.of(evolved('bots', SMALL, 0));
  simulation.recordTo(path);
  setBudget(simulation, 20 * BYTES_PER_MEGABYTE);
  const { history, world } = simulation;
  const yardstick = evolved('bots', SMALL, EVOLVED_TICK);
  const rows = [
    [
      '128 × 72, 20 MB budget: tick',
      'bots',
      'process, MB',
      'young heap, MB',
      'cost of a turn',
      'file, MB',
      'snapshots',
      'diary',
    ],
  ];
  const step = simulation.step.bind(simulation);
  let turns = 0;
  simulation.step = (): number => {
    const work = step();
    turns += work;
    return work;
  };
  for (let part = 0; part < 10; part++) {
    // Alternates with the same few ticks of a young world, so that changes in the machine's speed cancel out.
    let seconds = 0;
    let youngSeconds = 0;
    let youngTurns = 0;
    turns = 0;
    for (let slice = 0; slice < 5; slice++) {
      const start = performance.now();
      await runRecorded(simulation, 20_000);
      seconds += (performance.now() - start) / 1000;
      const young = copyOf(yardstick, 1);
      youngSeconds += secondsFor(() => {
        for (let tick = 0; tick < 1000; tick++) youngTurns += young.step();
      });
    }
    rows.push(
      [
        formatCount(world.setup.tick),
        world.stats().population,
        Math.round(process.memoryUsage.rss() / 1e6),
        Math.round(youngHeapBytes() / 1e6),
        `${(seconds / turns / (youngSeconds / youngTurns)).toFixed(2)} × a young world’s`,
        (usageOf(history).bytes / 1e6).toFixed(1),
        history.snapshots().length,
        history.diary().length,
      ].map(String),
    );
  }
  simulation.saver.snapshot();
  simulation.close();
  const [opening] = interleaved(5, [
    () =>
      secondsFor(() => Simulation.open(path, { threads: 1, target: (file) => file.cursor(), onDamage: fail }).close()),
  ]);
  report(rows);
  report([
    ['closed, MB', (statSync(path).size / 1e6).toFixed(1)],
    ['seconds to open', spread(opening, 2)],
  ]);
}

async function rewind(): Promise<void> {
  const simulation = Simulation.of(copyOf(evolved('bots', {}, 0), 1));
  simulation.recordTo(scratchFolder()('rewind.vivarium'));
  await runRecorded(simulation, 15_000);
  const ticks = Array.from({ length: 60 }, (_, round) => 15_000 - (draw(streamOf(1, 0, 0), round) % 10_000));
  const seconds = ticks.map((tick) =>
    secondsFor(() => simulation.playhead.goTo({ branch: 1, tick, edits: ALL_EDITS }, fail)),
  );
  report([['The default world, one thread: seconds to a tick among the last 10,000', spread(seconds, 2)]]);
  simulation.close();
}

export const historyBenchmarks: Benchmarks = { descent, 'long-run': million, rewind };
