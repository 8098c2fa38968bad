import type { Threads } from '../core/setup.ts';
import { ALL_EDITS, ownerOf } from '../history/branch-path.ts';
import { type GenerationRow, generationRow, selectNextGeneration } from '../history/generations.ts';
import { type Replay, snapshotsOnPath, startReplay } from '../history/replay.ts';
import type { WorldFile } from '../history/world-file.ts';
import { type Cell, writeCsv } from './csv.ts';

export interface TickRange {
  /** Both ends are included, even if the last is not a whole number of steps from the first. */
  readonly from: number;
  readonly to: number;
  readonly every: number;
}

/** Options for recomputing, by replay, the rows that thinning has dropped. */
export interface Refill {
  readonly threads: Threads;
  onDamage(notice: string): void;
  onProgress(share: number): void;
}

export interface Written {
  readonly rows: number;
  /** The rows that were not stored, and so were recomputed or left out. */
  readonly gaps: { readonly rows: number; readonly from: number; readonly to: number } | null;
}

const TICKS_AT_ONCE = 4096;

/** Recomputes rows by replay. The ticks must be asked for in increasing order. */
class Replayer {
  private replay: Replay | null = null;
  private readonly snapshotTicks: readonly number[];
  private readonly selectNext: (branch: number, tick: number) => GenerationRow[];

  constructor(
    private readonly file: WorldFile,
    private readonly branch: number,
    private readonly refill: Refill,
  ) {
    this.snapshotTicks = snapshotsOnPath(file, branch).map(({ tick }) => tick);
    this.selectNext = selectNextGeneration(file.db, file.kind);
  }

  rowAt(tick: number, owner: number): GenerationRow {
    const { file, branch, refill } = this;
    const before = this.replay?.world.setup.tick ?? 0;
    // A row holds the statistics as the tick left them, before any edit.
    if (!this.replay || (tick - before > 1 && this.snapshotTicks.some((at) => at > before && at < tick))) {
      this.dispose();
      this.replay = startReplay(file, { branch, tick: tick - 1, edits: ALL_EDITS }, refill.threads, refill.onDamage);
    }
    this.replay.runTo({ tick, edits: 0 });
    const [, ...values] = generationRow(this.replay.world, owner);
    // A statistic that is missing from the next stored row was not recorded at this tick either.
    const [next] = this.selectNext(owner, tick);
    return [tick, ...values.map((value, index) => (next?.[index + 1] === null ? null : value))];
  }

  dispose(): void {
    this.replay?.world.dispose();
  }
}

/** The table `generations` along one branch. */
export function writeStatsCsv(
  path: string,
  file: WorldFile,
  branch: number,
  range: TickRange,
  refill?: Refill,
): Written {
  const line = file.branchPath(branch);
  const { every } = range;
  const first = range.from + Math.max(0, Math.ceil((file.settings.firstTick - range.from) / every)) * every;
  const last = Math.min(range.to, file.branch(branch).lastTick);
  const replayer = refill && new Replayer(file, branch, refill);
  let gaps: Written['gaps'] = null;
  function* rows(): Generator<Cell[]> {
    for (let start = first; start < last + every; start += TICKS_AT_ONCE * every) {
      const length = Math.min(TICKS_AT_ONCE, Math.ceil((last - start) / every) + 1);
      const ticks = Array.from({ length }, (_, index) => Math.min(start + index * every, last));
      const stored = new Map(file.generationsAt(line, ticks).map((row) => [row[0], row]));
      for (const tick of ticks) {
        if (!stored.has(tick)) {
          gaps = { rows: (gaps?.rows ?? 0) + 1, from: gaps?.from ?? tick, to: tick };
          refill?.onProgress(tick > first ? (tick - first) / (last - first + 1) : 0);
        }
        const row = stored.get(tick) ?? replayer?.rowAt(tick, ownerOf(line, { tick, edits: 0 }));
        if (row) yield row.map((value) => value ?? '');
      }
    }
  }
  try {
    return { rows: writeCsv(path, file.generationColumns, rows()), gaps };
  } finally {
    replayer?.dispose();
  }
}
