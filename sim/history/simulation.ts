// A world with its history. The app and the command line are two thin clients of this.
import { InputError } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';
import { changesTo, type Params } from '../core/params.ts';
import { type Threads, TICKS } from '../core/setup.ts';
import type { World } from '../core/world.ts';
import { checkPages, copyDatabase, explained } from './database.ts';
import { type Edit, planAction, type StampedEdit } from './edits.ts';
import { type Position, samePosition } from './line.ts';
import { createWorldFile, Recorder } from './recorder.ts';
import { Replay, replayTo } from './replay.ts';
import { FIRST_BRANCH } from './schema.ts';
import { type Packed, packInSteps, type SnapshotLabel } from './snapshots.ts';
import { WorldFile } from './world-file.ts';

export const COMMIT_INTERVAL_MS = 1000;
/** A snapshot is due once the world has run this many times as long as the last one took to store. */
const RUNNING_PER_SNAPSHOT = 16;

export interface OpenOptions {
  readonly threads: Threads;
  /** The moment to open at. */
  target(file: WorldFile): Position;
  onDamage(notice: string): void;
}

export class Simulation {
  private recorder: Recorder | null = null;
  private runningMs = 0;
  private snapshotMs = 0;

  private constructor(
    private replay: Replay,
    private file: WorldFile | null,
    private branch: number,
    /** The last tick of the branch. Short of it, running on repeats what is stored. */
    public lastTick: number,
  ) {}

  static of(world: World): Simulation {
    return new Simulation(new Replay(world), null, FIRST_BRANCH, world.setup.tick);
  }

  /** The file does not change, unless `recordInPlace` is called. */
  static open(path: string, { threads, target, onDamage }: OpenOptions): Simulation {
    const file = WorldFile.open(path, 'read');
    try {
      // One view of the file, even while another run is writing to it.
      file.db.exec('BEGIN');
      checkPages(file.db);
      const at = target(file);
      const { lastTick } = file.branch(at.branch);
      const simulation = new Simulation(replayTo(file, at, threads, onDamage), file, at.branch, lastTick);
      file.db.exec('COMMIT');
      return simulation;
    } catch (error) {
      file.db.close();
      throw explained(path, error);
    }
  }

  get world(): World {
    return this.replay.world;
  }

  get history(): WorldFile {
    if (!this.file) throw new Error('This simulation has no history.');
    return this.file;
  }

  get position(): Position {
    return { branch: this.branch, tick: this.world.setup.tick, edits: this.replay.edits };
  }

  get isInThePast(): boolean {
    return this.world.setup.tick < this.lastTick || this.replay.edits < this.replay.script.length;
  }

  /** From now on the run is written to `path`, after the history that it has so far. Call it before any change. */
  recordTo(path: string): void {
    const start = performance.now();
    if (this.file) {
      copyDatabase(this.file.db, path);
    } else {
      createWorldFile(path, this.world);
      this.snapshotMs = performance.now() - start;
    }
    this.startRecording(path);
  }

  /** From now on the run is written to the file that it was opened from. */
  recordInPlace(): void {
    this.startRecording(this.history.path);
  }

  private startRecording(path: string): void {
    const file = WorldFile.open(path, 'write');
    this.file?.db.close();
    this.file = file;
    this.recorder = new Recorder(file);
    // Another run may have added to the file since we read it. Our next tick would then be stored twice.
    if (file.branch(this.branch).lastTick !== this.lastTick) {
      this.lastTick = file.branch(this.branch).lastTick;
      this.replay.script = file.edits(file.lineOf(this.branch));
    }
  }

  /** Returns the work that the tick took. */
  step(): number {
    const { world, replay } = this;
    if (world.setup.tick >= TICKS.max)
      throw new InputError(`Tick ${formatCount(TICKS.max)} is the last that there is.`);
    const start = performance.now();
    replay.catchUp();
    const work = world.step();
    if (world.setup.tick > this.lastTick) {
      this.lastTick = world.setup.tick;
      this.recorder?.addGeneration(world, this.branch);
      this.runningMs += performance.now() - start;
    }
    replay.catchUp();
    return work;
  }

  /** Takes checked values. In the past it starts a branch. */
  setParams(wanted: Params): void {
    const params = changesTo(this.world.kind.params, this.world.setup.params, wanted);
    if (Object.keys(params).length > 0) this.edit({ type: 'params', params });
  }

  /** A change by hand, in the world's own terms. In the past it starts a branch. */
  act(action: unknown): void {
    this.edit({ type: 'action', action, text: planAction(this.world, action).text });
  }

  private edit(edit: Edit): void {
    this.leaveStoredFuture();
    const { tick, edits } = this.position;
    const stamped: StampedEdit = { tick, number: edits + 1, edit };
    this.replay.script.push(stamped);
    this.replay.catchUp();
    this.recorder?.addEdit(stamped, this.branch);
  }

  /** Makes this moment the end of the branch, by starting a new one if need be. */
  leaveStoredFuture(): void {
    if (!this.isInThePast) return;
    this.branch = this.recorder?.fork(this.world, this.position) ?? this.branch;
    this.replay.script = this.replay.script.slice(0, this.replay.edits);
    this.lastTick = this.world.setup.tick;
  }

  /** Stores the edits, the statistics and the tick. */
  commit(): void {
    this.recorder?.commit(this.world, this.position);
  }

  /** To be called every COMMIT_INTERVAL_MS. Commits, with a snapshot where that is cheap enough. */
  keep(): void {
    if (this.isSnapshotDue) this.snapshot();
    else this.commit();
  }

  get isSnapshotDue(): boolean {
    return this.runningMs > this.snapshotMs * RUNNING_PER_SNAPSHOT;
  }

  /** Takes a snapshot in short steps, between which the world can be watched. It gives up if the world changes. */
  *snapshotInSteps(label?: SnapshotLabel): Generator<void> {
    const [{ world, position }, start] = [this, performance.now()];
    const packing = packInSteps(world);
    while (this.world === world && samePosition(this.position, position)) {
      const step = packing.next();
      if (step.done) {
        this.store(start, label, step.value);
        return;
      }
      yield;
    }
  }

  snapshot(label?: SnapshotLabel): void {
    this.store(performance.now(), label);
  }

  private store(start: number, label?: SnapshotLabel, packed?: Packed): void {
    this.recorder?.snapshot(this.world, this.position, label, packed);
    // One that was there already took no time, and says nothing about the next.
    if (this.runningMs > 0) this.snapshotMs = performance.now() - start;
    this.runningMs = 0;
  }

  renameSnapshot(id: number, name: string | null): void {
    this.recorder?.renameSnapshot(this.world, this.position, id, name);
  }

  /** Goes to another moment of the history. If that fails, the world stays as it was. */
  goTo(target: Position, onDamage: (notice: string) => void): void {
    this.snapshot();
    const { lastTick } = this.history.branch(target.branch);
    const replay = replayTo(this.history, target, this.world.threads, onDamage);
    this.world.dispose();
    [this.replay, this.branch, this.lastTick] = [replay, target.branch, lastTick];
  }

  /** Writes the whole history so far to another file, all or nothing. */
  saveCopy(path: string, label?: SnapshotLabel): void {
    if (!this.recorder) throw new Error('This simulation is not being recorded.');
    this.snapshot(label);
    this.recorder.copyTo(path);
  }

  /** What has not been committed is dropped. */
  close(): void {
    this.world.dispose();
    if (this.recorder) this.recorder.close();
    else this.file?.db.close();
  }
}
