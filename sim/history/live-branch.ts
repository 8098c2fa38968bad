// A world in memory on one branch. Before the branch's last tick it replays what is stored; after it, it records.
import { PLANNED_EVENT } from '../core/changes/calendar.ts';
import type { WorldEvent } from '../core/events.ts';
import { finish, type Steps } from '../core/steps.ts';
import { partsOfTick, type World } from '../core/world.ts';
import type { Position } from './branch-path.ts';
import { type Edit, makeEdit, type StampedEdit } from './edits.ts';
import type { Recorder } from './recorder.ts';
import type { Replay } from './replay.ts';
import { SnapshotSchedule } from './snapshot-schedule.ts';
import type { SnapshotLabel } from './snapshots.ts';
import type { WorldFile } from './world-file.ts';

/** The kind of the event that is added when any world ends. */
export const ENDING = 'ending';

export class LiveBranch {
  readonly schedule: SnapshotSchedule = new SnapshotSchedule();
  /** The events of the last tick. */
  events: readonly WorldEvent[] = [];

  constructor(
    readonly replay: Replay,
    public branch: number,
    /** The branch's last tick, whether or not it is committed yet. */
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

  /** Returns the work that the tick took. */
  step(recorder: Recorder | null): number {
    return finish(this.stepInParts(recorder, Number.POSITIVE_INFINITY));
  }

  /** As the world's. */
  *stepInParts(recorder: Recorder | null, cells: number): Generator<void, number> {
    const { world, replay, schedule } = this;
    const start = performance.now();
    replay.catchUp();
    const hadEnded = world.ending() !== null;
    const work = yield* partsOfTick(world, cells);
    const ending = hadEnded ? null : world.ending();
    this.events = [...(world.events?.() ?? []), ...(world.calendar?.events ?? [])];
    if (ending !== null) this.events = [...this.events, { kind: ENDING, text: ending.text }];
    if (world.setup.tick > this.lastTick) {
      this.lastTick = world.setup.tick;
      recorder?.addGeneration(world, this.branch);
      for (const event of this.events) recorder?.addEntry(event, this.position);
      // A calendar may have thousands of changes, which are not worth a snapshot each.
      schedule.isTickInDiary = this.events.some(({ kind }) => kind !== PLANNED_EVENT.name);
      schedule.runningMs += performance.now() - start;
    }
    replay.catchUp();
    return work;
  }

  /** Makes an edit at the end of the branch. */
  edit(edit: Edit, recorder: Recorder | null): void {
    const { replay } = this;
    const start = performance.now();
    const stamped: StampedEdit = {
      tick: this.world.setup.tick,
      number: replay.edits + 1,
      edit: makeEdit(this.world, edit),
    };
    replay.editList.push(stamped);
    replay.edits++;
    recorder?.addEdit(stamped, this.branch);
    this.schedule.runningMs += performance.now() - start;
  }

  /** Takes its future from a stored branch, which must pass through this moment. */
  follow(file: WorldFile, branch: number): void {
    this.replay.editList = file.editList(file.branchPath(branch));
    this.branch = branch;
    this.lastTick = file.branch(branch).lastTick;
  }

  /** Forgets its future: this moment is now the end of `branch`. */
  endHere(branch: number): void {
    this.replay.editList.truncate(this.replay.edits);
    this.branch = branch;
    this.lastTick = this.world.setup.tick;
  }

  snapshot(recorder: Recorder | null, label?: SnapshotLabel): void {
    finish(this.snapshotInSteps(recorder, label));
  }

  /** Takes a snapshot in short steps, between which the world can be read. It gives up if the world changes. */
  *snapshotInSteps(recorder: Recorder | null, label?: SnapshotLabel): Steps {
    const { tick, edits } = this.position;
    const start = performance.now();
    for (const share of recorder?.snapshotInSteps(this.world, this.position, label) ?? []) {
      yield share;
      if (this.world.setup.tick !== tick || this.replay.edits !== edits) return;
    }
    this.schedule.restart(performance.now() - start);
  }
}
