// The table `generations` along one branch. The rows that thinning has dropped are made again by replay.
import { formatCount } from '../../core/numbers.ts';
import { counted } from '../../core/words.ts';
import { ownerOf } from '../../history/branch-path.ts';
import { type GenerationRow, generationRow, selectNextGeneration } from '../../history/generations.ts';
import type { Cell } from '../csv.ts';
import type { StretchTable } from './spec.ts';
import type { StoredRange } from './stretch.ts';

const TICKS_AT_ONCE = 4096;

function* batchesOf(stretch: StoredRange): Generator<number[]> {
  let batch: number[] = [];
  for (const tick of stretch.ticks()) {
    if (batch.push(tick) < TICKS_AT_ONCE) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

function* rowsOf(stretch: StoredRange): Generator<Cell[]> {
  const { file, branch, options } = stretch;
  const path = file.branchPath(branch);
  const selectNext = selectNextGeneration(file.db, file.kind);
  const gaps = { count: 0, from: 0, to: 0 };
  const replayed = (tick: number): GenerationRow => {
    if (gaps.count++ === 0) gaps.from = tick;
    gaps.to = tick;
    const owner = ownerOf(path, { tick, edits: 0 });
    // A row holds the statistics as the tick left them, before any edit.
    const [, ...values] = generationRow(stretch.worldAt(tick, 0), owner);
    // A statistic that is missing from the next stored row was not recorded at this tick either.
    const [next] = selectNext(owner, tick);
    return [tick, ...values.map((value, index) => (next?.[index + 1] === null ? null : value))];
  };
  for (const ticks of batchesOf(stretch)) {
    const stored = new Map(file.generationsAt(path, ticks).map((row) => [row[0], row]));
    for (const tick of ticks) yield (stored.get(tick) ?? replayed(tick)).map((value) => value ?? '');
  }
  if (gaps.count === 0) return;
  const range = `${formatCount(gaps.from)} and ${formatCount(gaps.to)}`;
  options.onNote?.(`Replayed ${counted(gaps.count, 'thinned-out tick')} between ${range}.`);
}

export const STATS: StretchTable = {
  name: 'stats',
  label: 'Statistics',
  help: 'A row for each tick, with all that the charts show.',
  every: 1,
  ofStretch: (stretch) => ({ header: stretch.file.generationColumns, rows: rowsOf(stretch) }),
};
