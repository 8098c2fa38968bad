// A world with its history. The app and the command line are two thin clients of this.

import { InputError } from '../core/errors.ts';
import type { WorldEvent } from '../core/events.ts';
import { formatCount } from '../core/numbers.ts';
import { changesTo, type Params } from '../core/params.ts';
import { type Threads, TICKS } from '../core/setup.ts';
import { finish } from '../core/steps.ts';
import type { World } from '../core/world.ts';
import { ALL_EDITS, ownerOf, type Position, samePosition } from './branch-path.ts';
import { dropEditsAfter, eraseBranch, forkBranch, isBare } from './branches.ts';
import { keepWithinBudget } from './budget.ts';
import { checkPages, copyDatabase, explained, giveBackFreePages } from './database.ts';
import { NOTE } from './diary.ts';
import { type Edit, planAction, type StampedEdit } from './edits.ts';
import { generationRow, insertGenerations } from './generations.ts';
import { LiveBranch } from './live-branch.ts';
import { createWorldFile, Recorder, StorageError } from './recorder.ts';
import { Replay, startReplay } from './replay.ts';
import { FIRST_BRANCH } from './schema.ts';
import { type Journey, seekTo } from './seek.ts';
import type { SnapshotLabel } from './snapshots.ts';
import { type Item, keptBranches, moveToTrash } from './trash.ts';
import { WorldFile } from './world-file.ts';

export const COMMIT_INTERVAL_MS = 1000;

export interface OpenOptions {
  readonly threads: Threads;
  /** The moment to open at. */
  target(file: WorldFile): Position;
  /** Takes the place of `Replay.runTo`, to show the progress. */
  runTo?(replay: Replay, target: Position): void;
  onDamage(notice: string): void;
}

export interface TravelOptions {
  onDamage(notice: string): void;
  /** The branch to run beside it from there on, or null for none. By default, the one that does now. */
  readonly compared?: number | null;
  /** Leaves a snapshot a little before the target, so that further steps back are quick. */
  readonly isStepBack?: boolean;
}

export class Simulation {
  /** A client that stays awake during a snapshot turns this off, and calls `dueSnapshotsInSteps` itself. */
  takesDueSnapshots = true;
  /** How many edits have been made since it was opened, on whichever branch. */
  editsMade = 0;
  /** Another branch that runs on the same clock, to be compared with this one. */
  compared: LiveBranch | null = null;
  private recorder: Recorder | null = null;
  /** The last branch that an edit started, with the name that it was given, and the branch that it left. */
  private lastFork: { readonly branch: number; readonly name: string; readonly from: number } | null = null;

  private constructor(
    private runner: LiveBranch,
    private file: WorldFile | null,
  ) {}

  static of(world: World): Simulation {
    return new Simulation(new LiveBranch(new Replay(world), FIRST_BRANCH, world.setup.tick), null);
  }

  /** The file does not change, unless `recordInPlace` is called. */
  static open(path: string, { threads, target, runTo, onDamage }: OpenOptions): Simulation {
    const file = WorldFile.open(path, 'read');
    try {
      // One view of the file, even while another run is writing to it.
      file.db.exec('BEGIN');
      checkPages(file);
      const at = target(file);
      const { lastTick } = file.branch(at.branch);
      const runner = new LiveBranch(startReplay(file, at, threads, onDamage), at.branch, lastTick);
      if (runTo) runTo(runner.replay, at);
      else runner.replay.runTo(at);
      file.db.exec('COMMIT');
      return new Simulation(runner, file);
    } catch (error) {
      file.db.close();
      throw explained(path, error);
    }
  }

  get world(): World {
    return this.runner.world;
  }

  get history(): WorldFile {
    if (!this.file) throw new Error('This simulation has no history.');
    return this.file;
  }

  get position(): Position {
    return this.runner.position;
  }

  /** The last tick of the branch. Short of it, running on repeats what is stored. */
  get lastTick(): number {
    return this.runner.lastTick;
  }

  get isInThePast(): boolean {
    return this.runner.isInThePast;
  }

  /** What the last tick brought. */
  get events(): readonly WorldEvent[] {
    return this.runner.events;
  }

  /** A sentence on why `step` must not be called now, or null. */
  get obstacle(): string | null {
    if (this.world.setup.tick >= TICKS.max) return 'This is the last tick that a world can reach.';
    return this.world.obstacle?.() ?? this.compared?.world.obstacle?.() ?? null;
  }

  /** The last edit that has been made. */
  get lastEdit(): StampedEdit | undefined {
    return this.runner.replay.editList.get(this.runner.replay.edits);
  }

  private get runners(): LiveBranch[] {
    return this.compared ? [this.runner, this.compared] : [this.runner];
  }

  /** From now on the run is written to `path`, after the history that it has so far. Call it before any change. */
  recordTo(path: string): void {
    const start = performance.now();
    if (this.file) {
      copyDatabase(this.file.db, path);
    } else {
      createWorldFile(path, this.world);
      this.runner.snapshotMs = performance.now() - start;
    }
    this.startRecording(path);
  }

  /** From now on the run is written to the file that it was opened from. */
  recordInPlace(): void {
    this.startRecording(this.history.path);
  }

  private startRecording(path: string): void {
    const file = WorldFile.open(path, 'write');
    const { runner } = this;
    this.file?.db.close();
    this.file = file;
    this.recorder = new Recorder(file, () => this.position);
    // Another run may have added to the file since we read it. Our next tick would then be stored twice.
    if (file.branch(runner.branch).lastTick !== runner.lastTick) {
      runner.lastTick = file.branch(runner.branch).lastTick;
      runner.replay.editList = file.editList(file.branchPath(runner.branch));
    }
  }

  /** Returns the work that the tick took. */
  step(): number {
    if (this.world.setup.tick >= TICKS.max)
      throw new InputError(`Tick ${formatCount(TICKS.max)} is the last that there is.`);
    const work = this.runner.step(this.recorder);
    this.compared?.step(this.recorder);
    if (this.takesDueSnapshots && this.isSnapshotDue) {
      for (const runner of this.runners) if (runner.isSnapshotDue) runner.snapshot(this.recorder);
    }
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

  /** Takes an edit that is known to fit the world as it stands. */
  edit(edit: Edit): void {
    const from = this.runner.branch;
    this.leaveStoredFuture();
    const { branch } = this.runner;
    if (branch !== from) this.lastFork = { branch, name: this.history.branch(branch).name, from };
    this.runner.edit(edit, this.recorder);
    this.editsMade++;
  }

  /** Makes this moment the end of the branch, by starting a new one if need be. */
  leaveStoredFuture(): void {
    if (!this.isInThePast) return;
    const at = this.position;
    const fork = (file: WorldFile): number => {
      // A branch needs the row of its fork, which at first is its last, and which may have been thinned out.
      const row = generationRow(this.world, ownerOf(file.branchPath(at.branch), { ...at, edits: 0 }));
      insertGenerations(file.db, file.kind, [row], 'IGNORE');
      return forkBranch(file, at);
    };
    this.endHere(this.recorder?.commit(fork) ?? at.branch);
  }

  /** Makes this moment the end of the branch, by dropping the loose edits that follow it. */
  dropLaterEdits(): void {
    this.write((file) => dropEditsAfter(file, this.position));
    this.endHere(this.runner.branch);
    this.takeBackFork();
  }

  /** A branch goes with the edit that started it, unless the user has made something of it. */
  private takeBackFork(): void {
    const { lastFork, runner, history } = this;
    if (lastFork?.branch !== runner.branch || lastFork.from === this.compared?.branch) return;
    const { branch, name, from } = lastFork;
    if (!isBare(history, branch) || history.branch(branch).name !== name) return;
    if (!keptBranches(history).some(({ id }) => id === from)) return;
    runner.replay.editList = history.editList(history.branchPath(from));
    runner.branch = from;
    runner.lastTick = history.branch(from).lastTick;
    this.eraseBareBranch(branch);
  }

  private endHere(branch: number): void {
    const { runner } = this;
    runner.replay.editList.truncate(runner.replay.edits);
    runner.branch = branch;
    runner.lastTick = this.world.setup.tick;
  }

  /** Stores the edits, the statistics and the tick. To be called every COMMIT_INTERVAL_MS. */
  commit(): void {
    this.recorder?.commit();
  }

  /** Commits, and with that makes a change to the file that leaves every world as it is. */
  write(change: (file: WorldFile) => unknown): void {
    this.recorder?.commit(change);
  }

  get isSnapshotDue(): boolean {
    return this.recorder !== null && (this.runner.isSnapshotDue || this.compared?.isSnapshotDue === true);
  }

  *dueSnapshotsInSteps(): Generator<void> {
    for (const runner of this.runners) if (runner.isSnapshotDue) yield* runner.snapshotInSteps(this.recorder);
  }

  snapshotInSteps(label?: SnapshotLabel): Generator<void> {
    return this.runner.snapshotInSteps(this.recorder, label);
  }

  snapshot(label?: SnapshotLabel): void {
    this.runner.snapshot(this.recorder, label);
  }

  /** Writes in the diary at this moment, or at an earlier tick. */
  addNote(text: string, wanted: number = this.position.tick): void {
    const { branch, tick: now, edits: made } = this.position;
    const tick = Math.max(this.history.settings.firstTick, Math.min(wanted, now));
    let edits = made;
    while ((this.runner.replay.editList.get(edits)?.tick ?? tick) > tick) edits--;
    const at = { branch, tick, edits };
    this.recorder?.addEntry({ kind: NOTE, text }, { ...at, branch: ownerOf(this.history.branchPath(at.branch), at) });
  }

  setBudget(bytes: number): void {
    this.write((file) => {
      file.db.prepare('UPDATE settings SET budget = ?').run(bytes);
      keepWithinBudget(file, this.runner.branch);
    });
  }

  /** Moves a branch, a named snapshot or a note to the trash. */
  delete(item: Item): void {
    const branch = item.kind === 'branch' ? item.id : null;
    if (branch === this.runner.branch) throw new InputError('The world is on this branch. Go to another one first.');
    this.write((file) => moveToTrash(file, item));
    if (branch === this.compared?.branch) this.stopComparing();
  }

  /** For a branch that holds nothing, and that the world is not on. */
  eraseBareBranch(id: number): void {
    this.write((file) => {
      eraseBranch(file, id);
      giveBackFreePages(file.db);
    });
    this.lastFork = null;
    if (id === this.compared?.branch) this.stopComparing();
  }

  /** Goes to another moment of the history, in steps. Until the last, and if it fails or is ended, the world stays as it was. */
  *travel(
    target: Position,
    { onDamage, compared = this.comparedOf(target.branch), isStepBack }: TravelOptions,
  ): Journey<void> {
    const { history, recorder } = this;
    this.commit();
    // The moment that is being left is kept, where that makes the way back shorter.
    if (this.runner.runningMs > this.runner.snapshotMs) for (const _ of this.snapshotInSteps()) yield 0;
    const trip = { history, recorder, threads: this.world.threads, onDamage, isStepBack };
    const targets =
      compared === null || compared === target.branch
        ? [target]
        : [target, { branch: compared, tick: target.tick, edits: ALL_EDITS }];
    const arrived: LiveBranch[] = [];
    const before = this.runners;
    try {
      for (const [index, each] of targets.entries()) {
        const staying = this.runners.find(({ position }) => samePosition(position, each));
        const runner = staying ?? (yield* seekTo(each, trip, (share) => (index + share) / targets.length));
        runner.snapshotMs = this.runner.snapshotMs;
        arrived.push(runner);
      }
      const [own, other] = arrived.map(({ world }) => world);
      if (other && other.setup.tick !== own.setup.tick)
        throw new InputError(`The branches cannot both reach that tick. ${other.obstacle?.() ?? own.obstacle?.()}`);
      this.runner = arrived[0];
      this.compared = arrived[1] ?? null;
    } finally {
      for (const runner of new Set([...before, ...arrived])) if (!this.runners.includes(runner)) runner.world.dispose();
      // A seek past the end of a branch has lengthened it, even if it was given up.
      for (const runner of this.runners) runner.lastTick = recorder?.lastTickOf(runner.branch) ?? runner.lastTick;
    }
  }

  /** Going to the compared's branch makes the two change places. */
  private comparedOf(branch: number): number | null {
    return this.compared?.branch === branch ? this.runner.branch : (this.compared?.branch ?? null);
  }

  goTo(target: Position, onDamage: (notice: string) => void): void {
    finish(this.travel(target, { onDamage }));
  }

  stopComparing(): void {
    this.compared?.world.dispose();
    this.compared = null;
  }

  /** Writes the whole history so far to another file, all or nothing. */
  saveCopy(path: string, label?: SnapshotLabel): void {
    if (!this.recorder) throw new Error('This simulation is not being recorded.');
    try {
      this.snapshot(label);
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.recorder.rescueTo(path, this.world, label);
      return;
    }
    this.recorder.copyTo(path);
  }

  /** What has not been committed is dropped. */
  close(): void {
    for (const { world } of this.runners) world.dispose();
    if (this.recorder) this.recorder.close();
    else this.file?.db.close();
  }
}
