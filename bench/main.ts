// `npm run bench -- NAME...`, or `all`. Each runs in a process of its own, so that none inherits another's memory.

import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { causeOf, knownName } from '../sim/core/errors.ts';
import { accounts, accountsMemory } from './accounts.ts';
import { answerBenchmarks } from './answers.ts';
import { drawing, inWindow } from './app.ts';
import { calendar } from './calendar.ts';
import { damage } from './damage.ts';
import { diaryBenchmarks } from './diary.ts';
import { manyEdits } from './edits.ts';
import { area, following, speed, threads } from './engine.ts';
import { evolution } from './evolution.ts';
import { filmsBenchmarks } from './films.ts';
import { gomokuBenchmarks } from './gomoku.ts';
import { historyBenchmarks } from './history.ts';
import { killBenchmarks } from './kills.ts';
import { largeFileBenchmarks } from './large-files.ts';
import { lessonBenchmarks } from './lessons.ts';
import { lifeBenchmarks } from './life.ts';
import { memoryOf } from './memory.ts';
import { beNeighbour } from './neighbour.ts';
import { presets } from './presets.ts';
import { sceneBenchmarks } from './scenes.ts';
import { scripts } from './scripts.ts';
import { selection } from './selection.ts';
import { soak } from './soak.ts';
import { exchange, stones } from './stones.ts';
import { learningBenchmarks } from './stones-learning.ts';
import { startUp, storage } from './storage.ts';
import type { Benchmarks } from './support.ts';
import { sweepBenchmarks } from './sweep.ts';
import { whyBenchmarks } from './why.ts';
import { wildBenchmarks } from './wild/index.ts';
import { workbenchBenchmarks } from './workbench.ts';

const BENCHMARKS: Benchmarks = {
  speed,
  threads,
  following,
  area,
  memory: () => memoryOf('bots'),
  ...historyBenchmarks,
  accounts,
  'accounts-memory': accountsMemory,
  'many-edits': manyEdits,
  calendar,
  scripts,
  storage,
  ...largeFileBenchmarks,
  'start-up': startUp,
  window: () => inWindow(8),
  'window-long': () => inWindow(30),
  'window-hidden': () => inWindow(8, true),
  drawing,
  ...answerBenchmarks,
  presets,
  evolution,
  ...wildBenchmarks,
  ...sceneBenchmarks,
  ...diaryBenchmarks,
  stones,
  exchange,
  ...learningBenchmarks,
  ...lifeBenchmarks,
  ...filmsBenchmarks,
  ...gomokuBenchmarks,
  ...sweepBenchmarks,
  ...lessonBenchmarks,
  ...workbenchBenchmarks,
  ...whyBenchmarks,
  selection,
  ...killBenchmarks,
  damage,
  soak,
};

function chosen(args: readonly string[]): string[] {
  const names = Object.keys(BENCHMARKS);
  try {
    return (args.length === 0 ? ['speed', 'stones'] : args).flatMap((name) =>
      name === 'all' ? names : knownName('benchmark', name, names),
    );
  } catch (error) {
    console.error(causeOf(error));
    return process.exit(2);
  }
}

if (!isMainThread) beNeighbour();

const names = chosen(process.argv.slice(2));
if (names.length === 1) {
  console.log(`\n${names[0]}: ${cpus().length} × ${cpus()[0].model.trim()}, Node ${process.versions.node}`);
  await BENCHMARKS[names[0]]();
} else {
  for (const name of names) {
    if (spawnSync(process.execPath, [import.meta.filename, name], { stdio: 'inherit' }).status !== 0)
      process.exitCode = 1;
  }
}
