// A world on one branch. Short of the branch's end it repeats what is stored; beyond it, it adds to the record.
import type { WorldEvent } from '../core/events.ts';
import type { World } from '../core/world.ts';
import type { Position } from './branch-path.ts';
import type { Edit, StampedEdit } from './edits.ts';
import type { Recorder } from './recorder.ts';
import type { Replay } from './replay.ts';
import { type Packed, packInSteps, type SnapshotLabel } from './snapshots.ts';

/** The kind of diary entry that every world can have. */
export const ENDING = 'ending';

/** A snapshot is due after this much running, so that any tick since the last is under a second's replay away. */
const RUNNING_MS = 650;
/** One that takes longer than this waits until the world has run many times as long as it takes. */
const CHEAP_SNAPSHOT_MS = 100;
const RUNNING_PER_DEAR_SNAPSHOT = 20;

export class LiveBranch {
  /** What the last tick brought. */
  events: readonly WorldEvent[] = [];
  /** The time that a replay from the last snapshot to here would take. */
  runningMs = 0;
  /** The time that a snapshot takes to store. */
  snapshotMs = 0;
  private lastSnapshotMs: number | undefined;
  private isMomentInDiary = false;

  constructor(
    readonly replay: Replay,
    public branch: number,
    public lastTick: number,
  ) {}

  get world(): World {
    return this.replay.world;
  }

  get position(): Position {
    return { branch: this.branch, tick: this.world.setup.tick, edits: this.replay.edits };
  }

  get isInThePast(): boolean {
    return this.world.setup.tick < this.lastTick || this.replay.edits < this.replay.editList.length;
  }

  get isSnapshotDue(): boolean {
    const { runningMs, snapshotMs } = this;
    if (this.isMomentInDiary) return true;
    return runningMs > (snapshotMs < CHEAP_SNAPSHOT_MS ? RUNNING_MS : snapshotMs * RUNNING_PER_DEAR_SNAPSHOT);
  }

  /** Returns the work that the tick took. */
  step(recorder: Recorder | null): number {
    const { world, replay } = this;
    const start = performance.now();
    replay.catchUp();
    const hadEnded = world.ending() !== null;
    const work = world.step();
    const ending = hadEnded ? null : world.ending();
    this.events = world.events?.() ?? [];
    if (ending !== null) this.events = [...this.events, { kind: ENDING, text: ending.text }];
    if (world.setup.tick > this.lastTick) {
      this.lastTick = world.setup.tick;
      recorder?.addGeneration(world, this.branch);
      for (const event of this.events) recorder?.addEntry(event, this.position);
      this.isMomentInDiary = this.events.length > 0;
      this.runningMs += performance.now() - start;
    }
    replay.catchUp();
    return work;
  }

  /** Makes an edit at the end of the branch. */
  edit(edit: Edit, recorder: Recorder | null): void {
    const { replay } = this;
    const start = performance.now();
    const stamped: StampedEdit = { tick: this.world.setup.tick, number: replay.edits + 1, edit };
    replay.editList.push(stamped);
    replay.catchUp();
    recorder?.addEdit(stamped, this.branch);
    this.runningMs += performance.now() - start;
  }

  snapshot(recorder: Recorder | null, label?: SnapshotLabel, packed?: Packed, start: number = performance.now()): void {
    recorder?.snapshot(this.world, this.position, label, packed);
    // One that was there already took no time, and says nothing about the next.
    if (this.runningMs > 0) this.noteSnapshotTime(performance.now() - start);
    this.runningMs = 0;
    this.isMomentInDiary = false;
  }

  /** The lesser of the last two counts, so that one slow moment of the machine leaves no long gap. */
  private noteSnapshotTime(ms: number): void {
    this.snapshotMs = Math.min(ms, this.lastSnapshotMs ?? this.snapshotMs) || ms;
    this.lastSnapshotMs = ms;
  }

  /** Takes a snapshot in short steps, between which the world can be watched. It gives up if the world changes. */
  *snapshotInSteps(recorder: Recorder | null, label?: SnapshotLabel): Generator<void> {
    const { tick, edits } = this.position;
    const start = performance.now();
    const packing = packInSteps(this.world);
    while (this.world.setup.tick === tick && this.replay.edits === edits) {
      const step = packing.next();
      if (step.done) return this.snapshot(recorder, label, step.value, start);
      yield;
    }
  }
}
