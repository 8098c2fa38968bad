// One simulation that is open in the app. It carries out the page's commands, and tells the page of changes. Its state
// is in its parts: `playback`, `activity`, `storage` and `document`.

import { InputError } from '../core/errors.ts';
import type { Successor } from '../core/following.ts';
import { formatCount } from '../core/numbers.ts';
import { noticesOn, readParams } from '../core/params.ts';
import type { Steps } from '../core/steps.ts';
import { finish } from '../core/steps.ts';
import { CELLS_PER_PART, isSteppedInParts, type Point } from '../core/world.ts';
import { appearanceOf } from '../history/appearance.ts';
import { type Position, samePosition } from '../history/branch-path.ts';
import { usageOf } from '../history/budget.ts';
import type { Editor } from '../history/editor.ts';
import { ENDING } from '../history/live-branch.ts';
import type { SeekOptions } from '../history/playhead.ts';
import type { Seek } from '../history/seek.ts';
import { COMMIT_INTERVAL_MS, type Simulation } from '../history/simulation.ts';
import type { SnapshotLabel } from '../history/snapshots.ts';
import { emptyTrash, keptBranch } from '../history/trash.ts';
import { Undo } from '../history/undo.ts';
import { worldPng } from '../pictures/png.ts';
import { Activity } from './activity.ts';
import { LastPicture } from './last-picture.ts';
import type { MainEvent, Notice, PageEvent, SimInfo, Status } from './messages.ts';
import { Playback } from './playback.ts';
import type { RunRecord } from './run-record.ts';
import { SnapshotThread } from './snapshot-thread.ts';
import { StorageHealth } from './storage-health.ts';
import { DiaryView } from './time/diary-view.ts';
import { Previewer } from './time/preview.ts';
import { UserDocument } from './user-document.ts';
import { type WorldStatus, worldStatusOf } from './world-status.ts';

const THUMBNAIL_SIDE = 192;
/** The user is told when a named snapshot that took longer than this is stored. */
const NOTICEABLE_MS = 1000;

export interface HostCallbacks {
  toPage(event: PageEvent): void;
  toMain(event: MainEvent): void;
  /** A tick threw half way, so the world in memory is corrupt and must not be stored. */
  crash(error: unknown): void;
}

export class Session {
  readonly playback: Playback;
  readonly activity: Activity;
  readonly storage: StorageHealth;
  readonly document: UserDocument;
  readonly previewer: Previewer;
  readonly diary: DiaryView;
  readonly undo: Undo;
  readonly lastPicture: LastPicture = new LastPicture();
  private readonly snapshotThread: SnapshotThread;
  private readonly commitTimer: NodeJS.Timeout;
  /** Only the session changes it. */
  historyVersion = 0;
  private isPageUpToDate = false;
  /** While a tick is half done: what the page is told in its place. */
  private lastWholeTick: WorldStatus | null = null;
  /** Kept, since a run that was just stored needs it again as it closes, while the next one's picture waits. */
  private thumbnail: { readonly moment: string | null; readonly png: Uint8Array } | null = null;

  constructor(
    readonly sim: number,
    readonly simulation: Simulation,
    readonly record: RunRecord,
    private readonly callbacks: HostCallbacks,
  ) {
    simulation.saver.takesDueSnapshots = false;
    record.onUpdate = (): void => this.metadataChanged();
    this.playback = new Playback(record, () => this.tick());
    this.activity = new Activity(this.playback.clock, () => this.changed());
    this.storage = new StorageHealth(
      this.playback,
      (...notice) => this.tell(...notice),
      () => this.changed(),
    );
    this.snapshotThread = new SnapshotThread(simulation, this.storage);
    this.document = new UserDocument(record);
    this.previewer = new Previewer(simulation);
    this.diary = new DiaryView(simulation.history);
    this.undo = new Undo(simulation, (notice) => this.tell('error', notice));
    this.commitTimer = setInterval(() => this.activity.betweenTicks(() => this.commit()), COMMIT_INTERVAL_MS);
    this.playback.play(record.metadata.running);
    this.checkDocument();
  }

  get info(): SimInfo {
    const { kind, setup } = this.simulation.world;
    const { firstTick } = this.simulation.history.settings;
    const { seed, width, height } = setup;
    const { preset } = this.record.metadata;
    const appearance = kind.hasPalette ? appearanceOf(this.simulation.history) : null;
    return { sim: this.sim, world: kind.name, seed, width, height, firstTick, preset, appearance };
  }

  /** It changes with each tick and each edit. Null while a tick is half done. */
  get moment(): string | null {
    return this.lastWholeTick ? null : `${this.simulation.position.tick} ${this.historyVersion}`;
  }

  /** Whether the user's file holds all of this run. */
  private get isSaved(): boolean {
    return this.document.isSavedAt(this.simulation.position);
  }

  /** Whether the working copy can be deleted once it is closed. */
  get isRedundant(): boolean {
    return this.isSaved && this.document.isIntact;
  }

  /** After each call, the page is told of the next change, and of no more until it calls again. */
  status(): Status {
    const { current, compared } = this.simulation.playhead;
    const { world } = current;
    this.isPageUpToDate = true;
    if (this.lastWholeTick || this.lastPicture.isOutdated) this.changed();
    return {
      ...(this.lastWholeTick ?? worldStatusOf(current)),
      ...this.playback.status,
      title: this.record.metadata.title,
      path: this.document.path,
      isSaved: this.isSaved,
      isStorageFailing: this.storage.isFailing,
      seek: this.activity.seekProgress,
      compared: compared?.branch ?? null,
      ...this.undo.offers,
      historyVersion: this.historyVersion,
      calendarVersion: (world.calendar?.version ?? 0) + (compared?.world.calendar?.version ?? 0),
    };
  }

  /** Returns whether a creature is now being followed. */
  select(point: Point | null, reach: number): boolean {
    const { world } = this.simulation;
    world.select(point, reach);
    const selection = world.selection();
    const isFollowing = selection !== null;
    this.lastWholeTick &&= { ...this.lastWholeTick, selection };
    this.playback.setFollowing(isFollowing);
    this.changed();
    return isFollowing;
  }

  goOn(successor: Successor): void {
    if (!this.simulation.world.follower?.goOn(successor)) this.tell('info', `Its ${successor} has just died too.`);
    this.changed();
  }

  step(): void {
    this.modify(() => {
      if (this.playback.clock.running) this.playback.play(false);
      this.tick();
    });
  }

  setParams(params: Readonly<Record<string, unknown>>): void {
    const table = this.simulation.world.kind.params;
    this.edit((editor) => editor.setParams(readParams(table, params)));
    for (const text of noticesOn(table, params)) this.tell('info', text);
  }

  act(action: unknown): void {
    this.edit((editor) => editor.act(action));
  }

  edit(change: (editor: Editor) => void): void {
    const before = this.simulation.position;
    this.modify(({ editor }) => change(editor));
    const after = this.simulation.position;
    if (samePosition(before, after)) return;
    this.historyChanged();
    this.startDueSnapshots();
    if (after.branch !== before.branch) {
      this.tell('info', 'That changed the past, so a new branch starts here. What came after is kept under History.');
    }
  }

  /** For a change to the file that leaves the world as it is. */
  changeHistory(change: (simulation: Simulation) => void): void {
    this.modify(change);
    this.historyChanged();
  }

  /** With no name, it is named for its tick. */
  takeSnapshot(name: string): void {
    const steps = this.namedSnapshot(name || `Tick ${formatCount(this.simulation.position.tick)}`);
    this.activity.startSnapshot(this.storage.attemptInSteps(steps));
  }

  private *namedSnapshot(name: string): Steps {
    const start = performance.now();
    yield* this.simulation.saver.snapshotInSteps(this.label(name));
    this.historyChanged();
    if (performance.now() - start > NOTICEABLE_MS) this.tell('info', `The snapshot “${name}” is stored.`);
  }

  /** Resolves to whether the seek ran to its end. */
  async goTo(target: Position, options: Omit<SeekOptions, 'onDamage'> = {}): Promise<boolean> {
    const { simulation } = this;
    const onDamage = (notice: string): void => this.tell('error', notice);
    const hasArrived = await this.seek(target.tick, simulation.playhead.seek(target, { ...options, onDamage }));
    const obstacle = hasArrived && simulation.position.tick < target.tick && simulation.obstacle;
    if (obstacle) this.tell('info', obstacle, true);
    return hasArrived;
  }

  /** Pauses the world, and runs a seek to `tick` in place of any other. Resolves to whether it ran to its end. */
  async seek(tick: number, steps: Seek): Promise<boolean> {
    const hasArrived = await this.modify(() => {
      // A run that has moved on since it was saved stays unsaved, even if it returns to the saved moment.
      if (!this.isSaved || this.seekAddsHistory(tick)) this.document.markUnsaved();
      this.playback.play(false);
      return this.activity.startSeek(tick, steps);
    });
    if (!this.simulation.world.selection()) this.playback.setFollowing(false);
    this.historyVersion++;
    this.changed();
    return hasArrived;
  }

  /** A seek records new ticks past the end of the branch, and may do so on the compared one. */
  private seekAddsHistory(tick: number): boolean {
    const { current, compared } = this.simulation.playhead;
    return tick > current.lastTick || compared !== null;
  }

  compare(branch: number | null): Promise<boolean> | boolean {
    const { simulation } = this;
    if (branch === null) {
      this.modify(({ playhead }) => playhead.stopComparing());
      this.historyVersion++;
      this.changed();
      return true;
    }
    if (branch === simulation.position.branch) throw new InputError('A branch cannot be compared with itself.');
    keptBranch(simulation.history, branch);
    this.document.markUnsaved();
    return this.goTo(simulation.position, { compared: branch });
  }

  /** The run goes on as it was, with the compared branch as the open one. */
  swapBranches(): void {
    this.select(null, 0);
    this.changeHistory(({ playhead }) => playhead.swap());
  }

  /** All at once. A large run is saved by large-files.ts. */
  save(path: string): 'saved' {
    return this.modify(({ saver, position }) => {
      saver.saveCopy(path, this.label(null));
      const seek = this.activity.seekProgress;
      this.document.markSaved(path, seek && this.seekAddsHistory(seek.tick) ? null : position);
      return 'saved';
    });
  }

  close(): void {
    const { simulation } = this;
    this.activity.settle();
    this.snapshotThread.close();
    this.previewer.forget();
    this.storage.attempt(() => {
      simulation.saver.snapshot(this.label(null));
      // The trash stays with the working copy, unless its room is needed.
      if (usageOf(simulation.history).warning) simulation.commit(emptyTrash);
    });
    this.record.flush();
    this.playback.close();
    clearInterval(this.commitTimer);
    simulation.close();
  }

  tell(tone: Notice['tone'], text: string, stays?: true): void {
    this.callbacks.toMain({ event: 'notice', notice: { tone, text, ...(stays && { stays }) } });
  }

  /** Every command that changes the world or its file runs in here, since a tick or snapshot under way must finish first. */
  private modify<Result>(change: (simulation: Simulation) => Result): Result {
    this.activity.finishSnapshot();
    this.snapshotThread.finish();
    return change(this.simulation);
  }

  private tick(): void {
    const { simulation, playback } = this;
    const { obstacle } = simulation;
    if (obstacle) {
      playback.play(false);
      this.tell('info', obstacle);
      return;
    }
    if (!isSteppedInParts(simulation.world)) {
      finish(this.tickInParts());
      this.snapshotThread.poll();
      if (playback.clock.isFlatOut) this.snapshotThread.takeIfDue();
      this.startDueSnapshots();
      return;
    }
    this.activity.startTick(this.tickInParts(), () => this.startDueSnapshots());
    this.lastWholeTick = worldStatusOf(simulation.playhead.current);
    // The page asks now, so that its frame is waiting when the tick ends.
    this.changed();
  }

  private *tickInParts(): Generator<void> {
    const { simulation, playback } = this;
    try {
      yield* simulation.stepInParts(CELLS_PER_PART);
    } catch (error) {
      this.callbacks.crash(error);
    }
    this.lastWholeTick = null;
    const { events } = simulation.playhead.current;
    const awaited = playback.awaitedAmong(events);
    if (events.length > 0) this.historyVersion++;
    if (awaited && playback.clock.running) this.tell('info', `Paused, as you asked. ${awaited.text}`, true);
    if (awaited || events.some(({ kind }) => kind === ENDING)) playback.play(false);
    this.changed();
    const { world, playhead } = simulation;
    if (!playhead.compared) yield* this.lastPicture.repaint(world, this.moment);
  }

  private startDueSnapshots(): void {
    const { saver } = this.simulation;
    if (saver.isSnapshotDue) this.activity.startSnapshot(this.storage.attemptInSteps(saver.dueSnapshotsInSteps()));
  }

  private commit(): void {
    this.snapshotThread.poll();
    this.storage.attempt(() => this.simulation.commit());
    this.record.flush();
    this.checkDocument();
    this.storage.checkBudget(this.simulation.history);
  }

  label(name: string | null): SnapshotLabel {
    const { moment } = this;
    if (this.thumbnail?.moment !== moment)
      this.thumbnail = { moment, png: worldPng(this.simulation.world, THUMBNAIL_SIDE) };
    return { name, thumbnail: this.thumbnail.png };
  }

  private checkDocument(): void {
    const notice = this.document.checkFile();
    if (notice) this.tell('error', notice);
  }

  private historyChanged(): void {
    this.historyVersion++;
    this.document.markUnsaved();
    this.changed();
  }

  private metadataChanged(): void {
    const { title, running } = this.record.metadata;
    this.callbacks.toMain({ event: 'document', document: { sim: this.sim, title, path: this.document.path, running } });
    this.changed();
  }

  private changed(): void {
    if (this.isPageUpToDate) this.callbacks.toPage({ event: 'changed', sim: this.sim });
    this.isPageUpToDate = false;
  }
}
