// Where a simulation stands in its history, and on which branch a second world runs for comparison. Seeking moves both.
import { InputError } from '../core/errors.ts';
import { finish } from '../core/steps.ts';
import { ALL_EDITS, type Position, samePosition } from './branch-path.ts';
import type { LiveBranch } from './live-branch.ts';
import type { Recording } from './recorder.ts';
import { loadAt, type Seek } from './seek.ts';
import { followedFor } from './tracking.ts';

export interface SeekOptions {
  onDamage(notice: string): void;
  /** The branch to compare with from there on, or null for none. By default, the one that is compared now. */
  readonly compared?: number | null;
  /** Leaves a snapshot a little before the target, so that further steps back are quick. */
  readonly isStepBack?: boolean;
}

export class Playhead {
  /** Another branch, which runs in step with the current one. */
  compared: LiveBranch | null = null;

  constructor(
    public current: LiveBranch,
    private readonly recording: Recording,
  ) {}

  get all(): LiveBranch[] {
    return this.compared ? [this.current, this.compared] : [this.current];
  }

  /** The worlds are replaced only in the last step, so a seek that fails or is cancelled leaves them as they were. */
  *seek(target: Position, { onDamage, compared = this.comparedAfter(target.branch), isStepBack }: SeekOptions): Seek {
    const { history, recorder } = this.recording;
    const { schedule, world } = this.current;
    recorder?.commit();
    // The moment that is being left gets a snapshot, if that takes less time than a replay back to it would.
    if (schedule.runningMs > schedule.snapshotMs) for (const _ of this.current.snapshotInSteps(recorder)) yield 0;
    const options = { history, recorder, threads: world.threads, onDamage, isStepBack };
    const followed = followedFor(world, this.current.branch, target.tick);
    const targets =
      compared === null || compared === target.branch
        ? [target]
        : [target, { branch: compared, tick: target.tick, edits: ALL_EDITS }];
    const arrived: LiveBranch[] = [];
    const before = this.all;
    try {
      for (const [index, each] of targets.entries()) {
        const alreadyThere = this.all.find(({ position }) => samePosition(position, each));
        const own = index === 0 ? { ...options, followed } : options;
        const live = alreadyThere ?? (yield* loadAt(each, own, (share) => (index + share) / targets.length));
        live.schedule.snapshotMs = schedule.snapshotMs;
        arrived.push(live);
      }
      const [own, other] = arrived.map(({ world }) => world);
      if (other && other.setup.tick !== own.setup.tick)
        throw new InputError(`The branches cannot both reach that tick. ${other.obstacle?.() ?? own.obstacle?.()}`);
      this.current = arrived[0];
      this.compared = arrived[1] ?? null;
    } finally {
      for (const live of new Set([...before, ...arrived])) if (!this.all.includes(live)) live.world.dispose();
      // A seek past the end of a branch has lengthened it, even if it was cancelled.
      for (const live of this.all) live.lastTick = recorder?.lastTickOf(live.branch) ?? live.lastTick;
    }
  }

  /** A seek to the compared branch swaps the two. */
  private comparedAfter(targetBranch: number): number | null {
    return this.compared?.branch === targetBranch ? this.current.branch : (this.compared?.branch ?? null);
  }

  /** Seeks in one go. */
  goTo(target: Position, onDamage: (notice: string) => void): void {
    finish(this.seek(target, { onDamage }));
  }

  /** Makes the compared branch the current one, and the other way round. */
  swap(): void {
    const { current, compared } = this;
    if (!compared) return;
    this.current = compared;
    this.compared = current;
  }

  stopComparing(): void {
    this.compared?.world.dispose();
    this.compared = null;
  }
}
