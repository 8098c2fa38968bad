// An open world and the file that it is recorded to. It advances the world; its parts do everything else.

import { InputError } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';
import { type Threads, TICKS } from '../core/setup.ts';
import { finish, type Steps, spanning } from '../core/steps.ts';
import type { World } from '../core/world.ts';
import type { Position } from './branch-path.ts';
import { checkPages, copyDatabase, explained } from './database.ts';
import { Editor } from './editor.ts';
import { LiveBranch } from './live-branch.ts';
import { Playhead } from './playhead.ts';
import { createWorldFile, Recorder, type Recording } from './recorder.ts';
import { Replay, startReplayInSteps } from './replay.ts';
import { Saver } from './saver.ts';
import { FIRST_BRANCH } from './schema.ts';
import { WorldFile } from './world-file.ts';

export const COMMIT_INTERVAL_MS = 1000;
/** Of the time that opening takes. Most files have a snapshot of the moment at which they open. */
const LOADING_SHARE = 0.95;

export interface OpenOptions {
  readonly threads: Threads;
  /** The moment to open at. */
  target(file: WorldFile): Position;
  /** Called in place of `Replay.runTo`, so that the caller can show the progress. */
  runTo?(replay: Replay, target: Position): void;
  onDamage(notice: string): void;
  /** The caller has had `checkPages` run. */
  readonly isChecked?: boolean;
}

export class Simulation implements Recording {
  readonly playhead: Playhead;
  readonly editor: Editor;
  readonly saver: Saver;
  recorder: Recorder | null = null;

  private constructor(
    start: LiveBranch,
    private file: WorldFile | null,
  ) {
    this.playhead = new Playhead(start, this);
    this.editor = new Editor(this.playhead, this);
    this.saver = new Saver(this.playhead, this);
  }

  static of(world: World): Simulation {
    return new Simulation(new LiveBranch(new Replay(world), FIRST_BRANCH, world.setup.tick), null);
  }

  /** The file does not change, unless `recordInPlace` is called. */
  static open(path: string, options: OpenOptions): Simulation {
    return finish(Simulation.openInSteps(path, options));
  }

  static *openInSteps(path: string, { threads, target, runTo, onDamage, isChecked }: OpenOptions): Steps<Simulation> {
    const file = WorldFile.open(path, 'read');
    let replay: Replay | undefined;
    let opened: Simulation | undefined;
    try {
      // A transaction gives a consistent view of the file, even while another run is writing to it.
      file.db.exec('BEGIN');
      if (!isChecked) checkPages(file);
      const at = target(file);
      const { lastTick } = file.branch(at.branch);
      replay = yield* spanning(0, LOADING_SHARE, startReplayInSteps(file, at, threads, onDamage));
      if (runTo) runTo(replay, at);
      else yield* spanning(LOADING_SHARE, 1, replay.partsTo(at));
      file.db.exec('COMMIT');
      opened = new Simulation(new LiveBranch(replay, at.branch, lastTick), file);
      return opened;
    } catch (error) {
      throw explained(path, error);
    } finally {
      if (!opened) {
        replay?.world.dispose();
        file.db.close();
      }
    }
  }

  get world(): World {
    return this.playhead.current.world;
  }

  get position(): Position {
    return this.playhead.current.position;
  }

  get history(): WorldFile {
    if (!this.file) throw new Error('This simulation has no history.');
    return this.file;
  }

  /** A sentence on why `step` must not be called now, or null. */
  get obstacle(): string | null {
    if (this.world.setup.tick >= TICKS.max) return 'This is the last tick that a world can reach.';
    return this.world.obstacle?.() ?? this.playhead.compared?.world.obstacle?.() ?? null;
  }

  /** Advances the world, and the compared one, by a tick. Returns the work that the tick took. */
  step(): number {
    return finish(this.stepInParts(Number.POSITIVE_INFINITY));
  }

  /** As the world's. Nothing may be committed before it has ended. */
  *stepInParts(cells: number): Generator<void, number> {
    const { current, compared } = this.playhead;
    if (current.world.setup.tick >= TICKS.max)
      throw new InputError(`Tick ${formatCount(TICKS.max)} is the last that there is.`);
    const work = yield* current.stepInParts(this.recorder, cells);
    if (compared) yield* compared.stepInParts(this.recorder, cells);
    this.saver.afterTick();
    return work;
  }

  /** From now on the run is written to `path`, after the history that it has so far. Call it before any change. */
  recordTo(path: string): void {
    const start = performance.now();
    if (this.file) {
      copyDatabase(this.file.db, path);
    } else {
      createWorldFile(path, this.world);
      this.playhead.current.schedule.snapshotMs = performance.now() - start;
    }
    this.startRecording(path);
  }

  /** From now on the run is written to the file that it was opened from. */
  recordInPlace(): void {
    this.startRecording(this.history.path);
  }

  /** From now on the run is written to `path`, which holds its history so far. */
  startRecording(path: string): void {
    const file = WorldFile.open(path, 'write');
    const { current } = this.playhead;
    this.file?.db.close();
    this.file = file;
    this.recorder = new Recorder(file, () => this.position);
    // Another run may have added to the file since we read it. Our next tick would then be stored twice.
    if (file.branch(current.branch).lastTick !== current.lastTick) current.follow(file, current.branch);
  }

  /** Stores the edits, the statistics and the tick, in one transaction with `change`. Due every COMMIT_INTERVAL_MS. */
  commit(change?: (file: WorldFile) => unknown): void {
    this.recorder?.commit(change);
  }

  /** What has not been committed is dropped. */
  close(): void {
    for (const { world } of this.playhead.all) world.dispose();
    if (this.recorder) this.recorder.close();
    else this.file?.db.close();
  }
}
