// Some ticks of one branch of a world file, from which a table is made.
import { readNumber } from '../../core/numbers.ts';
import { type Threads, TICKS } from '../../core/setup.ts';
import type { World } from '../../core/world.ts';
import { ALL_EDITS } from '../../history/branch-path.ts';
import { type Replay, snapshotsOnPath, startReplay } from '../../history/replay.ts';
import type { WorldFile } from '../../history/world-file.ts';
import type { TickRange } from '../messages.ts';

export interface ReplayOptions {
  readonly threads: Threads;
  onDamage(notice: string): void;
  /** Called for each tick that is replayed, with the share of the stretch that is done. */
  onProgress?(share: number): void;
  /** A sentence on how the table was made. */
  onNote?(note: string): void;
}

const FLAGS: TickRange<string> = { from: '--from', to: '--to', every: '--every' };

/** Reads ticks as they were typed, and cuts them to those that are stored. `names` is what to call them in an error. */
export function readRange(
  file: WorldFile,
  branch: number,
  typed: Partial<TickRange<unknown>>,
  names: TickRange<string> = FLAGS,
): TickRange {
  const { firstTick } = file.settings;
  const { lastTick } = file.branch(branch);
  const from = readNumber(names.from, typed.from ?? firstTick, { ...TICKS, max: lastTick });
  const to = readNumber(names.to, typed.to ?? lastTick, { ...TICKS, min: Math.max(from, firstTick) });
  const every = readNumber(names.every, typed.every ?? 1, { ...TICKS, min: 1 });
  const first = from + Math.max(0, Math.ceil((firstTick - from) / every)) * every;
  const last = Math.min(to, lastTick);
  return { from: Math.min(first, last), to: last, every };
}

export class StoredRange implements TickRange {
  readonly from: number;
  readonly to: number;
  readonly every: number;
  private replay: Replay | null = null;
  private snapshotTicks: readonly number[] | undefined;

  constructor(
    readonly file: WorldFile,
    readonly branch: number,
    { from, to, every }: TickRange,
    readonly options: ReplayOptions,
  ) {
    this.from = from;
    this.to = to;
    this.every = every;
  }

  /** The first tick, each `every`th after it, and the last. */
  *ticks(): Generator<number> {
    for (let tick = this.from; tick < this.to; tick += this.every) yield tick;
    yield this.to;
  }

  /**
   * The world at a tick, with all the edits that were made at it, unless fewer are asked for. It is good until the next
   * call. The tick after the last one asked for is always reached by a step of the same world.
   */
  worldAt(tick: number, edits: number = ALL_EDITS): World {
    const { file, branch, from, to, options } = this;
    this.snapshotTicks ??= snapshotsOnPath(file, branch).map((snapshot) => snapshot.tick);
    const now = this.replay?.world.setup.tick ?? 0;
    const skips = tick - now > 1 && this.snapshotTicks.some((at) => at > now && at < tick);
    if (!this.replay || tick < now || skips) {
      this.close();
      const start = { branch, tick: edits === ALL_EDITS ? tick : tick - 1, edits: ALL_EDITS };
      this.replay = file.db.transaction(startReplay)(file, start, options.threads, options.onDamage);
    }
    const { world } = this.replay;
    for (const _ of this.replay.stepsTo({ tick, edits }))
      options.onProgress?.(Math.min(1, Math.max(0, world.setup.tick - from) / (to - from + 1)));
    return world;
  }

  /** The world at each of `ticks`. */
  *worlds(): Generator<World> {
    for (const tick of this.ticks()) yield this.worldAt(tick);
  }

  close(): void {
    this.replay?.world.dispose();
    this.replay = null;
  }
}
