// One open simulation: its clock, its working copy, and the user's file if it has one.

import { basename } from 'node:path';
import { causeOf, InputError } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';
import { noticesOn, readParams } from '../core/params.ts';
import type { Point } from '../core/world.ts';
import { type Position, samePosition } from '../history/branch-path.ts';
import { usageOf } from '../history/budget.ts';
import { ENDING } from '../history/live-branch.ts';
import type { Journey } from '../history/seek.ts';
import { COMMIT_INTERVAL_MS, type Simulation, type TravelOptions } from '../history/simulation.ts';
import type { SnapshotLabel } from '../history/snapshots.ts';
import { emptyTrash, keptBranch } from '../history/trash.ts';
import { Undo } from '../history/undo.ts';
import { worldPng } from '../pictures/png.ts';
import { Clock } from './clock.ts';
import type { MainEvent, Notice, PageEvent, SimInfo, Speed, Status } from './messages.ts';
import { type RunRecord, stampOf, titleOf } from './run-record.ts';
import type { RunMetadata } from './runs.ts';
import { extentOf } from './time/comparison.ts';
import { DiaryView } from './time/diary-view.ts';
import { Previewer } from './time/preview.ts';
import { Traveller } from './time/traveller.ts';

const THUMBNAIL_SIDE = 192;
const NOTICEABLE_MS = 1000;
/** Most creatures live for a few dozen ticks: at full pace, one would be dead before the click is over. */
const FOLLOWING_SPEED = 2;

export interface HostCallbacks {
  toPage(event: PageEvent): void;
  toMain(event: MainEvent): void;
  /** A tick broke off half way, so the world in memory is no moment of its history. */
  crash(error: unknown): void;
}

export class Session {
  readonly traveller: Traveller = new Traveller(() => this.changed());
  readonly previewer: Previewer;
  readonly diary: DiaryView;
  readonly undo: Undo;
  private readonly clock: Clock;
  private readonly keeper: NodeJS.Timeout;
  private historyVersion = 0;
  private isPageUpToDate = false;
  private isStorageFailing = false;
  private isBudgetTight = false;

  constructor(
    readonly sim: number,
    readonly simulation: Simulation,
    readonly record: RunRecord,
    private readonly callbacks: HostCallbacks,
  ) {
    simulation.takesDueSnapshots = false;
    this.previewer = new Previewer(simulation);
    this.diary = new DiaryView(simulation.history);
    this.undo = new Undo(simulation, (notice) => this.tell('error', notice));
    this.clock = new Clock(record.metadata.speed, () => this.tick());
    this.keeper = setInterval(() => {
      this.store(() => simulation.commit());
      record.keep();
      this.checkDocument();
      this.checkBudget();
    }, COMMIT_INTERVAL_MS);
    this.play(record.metadata.running);
    this.checkDocument();
  }

  private get metadata(): RunMetadata {
    return this.record.metadata;
  }

  get info(): SimInfo {
    const { kind, setup } = this.simulation.world;
    const { firstTick } = this.simulation.history.settings;
    const { seed, width, height } = setup;
    return { sim: this.sim, world: kind.name, seed, width, height, firstTick, preset: this.metadata.preset };
  }

  /** The speed that the user chose. */
  get speed(): Speed {
    return this.metadata.speed;
  }

  /** Whether the user's file holds all of this run. */
  get isSaved(): boolean {
    return this.record.isSavedAt(this.simulation.position);
  }

  /** Whether the working copy is of no more use once it is closed. */
  get isRedundant(): boolean {
    return this.isSaved && this.record.isDocumentIntact;
  }

  /** Asking for it tells us that the page wants to hear of the next change. */
  status(): Status {
    const { world, position, lastTick, isInThePast } = this.simulation;
    const { running, speed, rate } = this.clock;
    this.isPageUpToDate = true;
    return {
      ...extentOf(world),
      tick: position.tick,
      lastTick,
      branch: position.branch,
      isInThePast,
      running,
      speed,
      isSlowed: speed !== this.metadata.speed,
      rate,
      stats: world.stats(),
      params: world.setup.params,
      warnings: world.kind.warnings(world.setup.params),
      ending: world.ending(),
      selection: world.selection(),
      title: this.metadata.title,
      path: this.metadata.document?.path ?? null,
      isSaved: this.isSaved,
      seek: this.traveller.progress,
      compared: this.simulation.compared?.branch ?? null,
      ...this.undo.offers,
      pauseAt: this.metadata.pauseAt,
      historyVersion: this.historyVersion,
    };
  }

  private changed(): void {
    if (this.isPageUpToDate) this.callbacks.toPage({ event: 'changed', sim: this.sim });
    this.isPageUpToDate = false;
  }

  play(running: boolean): void {
    this.clock.set(running, this.clock.speed);
    this.update({ running });
  }

  setSpeed(speed: Speed): void {
    this.clock.set(this.clock.running, speed);
    this.update({ speed });
  }

  pauseAt(kinds: readonly string[]): void {
    this.update({ pauseAt: [...kinds] });
  }

  /** Returns whether a creature is now being followed. */
  select(point: Point | null, reach: number): boolean {
    const { world } = this.simulation;
    world.select(point, reach);
    const isFollowing = world.selection() !== null;
    this.clock.set(
      this.clock.running,
      isFollowing ? Math.min(this.speed ?? FOLLOWING_SPEED, FOLLOWING_SPEED) : this.speed,
    );
    this.changed();
    return isFollowing;
  }

  step(): void {
    this.clock.finishInterlude();
    if (this.clock.running) this.play(false);
    this.tick();
  }

  setParams(params: Readonly<Record<string, unknown>>): void {
    const table = this.simulation.world.kind.params;
    this.edit(() => this.simulation.setParams(readParams(table, params)));
    for (const text of noticesOn(table, params)) this.tell('info', text);
  }

  act(action: unknown): void {
    this.edit(() => this.simulation.act(action));
  }

  private edit(change: () => void): void {
    this.clock.finishInterlude();
    const { simulation } = this;
    const before = simulation.position;
    change();
    if (samePosition(before, simulation.position)) return;
    this.historyChanged();
    if (simulation.isSnapshotDue) this.meanwhile(simulation.dueSnapshotsInSteps());
    if (simulation.position.branch !== before.branch) {
      this.tell('info', 'That changed the past, so a new branch starts here. What came after is kept under History.');
    }
  }

  /** With no name, it is named for its tick. */
  takeSnapshot(name: string): void {
    this.meanwhile(this.namedSnapshot(name || `Tick ${formatCount(this.simulation.position.tick)}`));
  }

  private *namedSnapshot(name: string): Generator<void> {
    const start = performance.now();
    yield* this.simulation.snapshotInSteps(this.label(name));
    this.historyChanged();
    if (performance.now() - start > NOTICEABLE_MS) this.tell('info', `The snapshot “${name}” is stored.`);
  }

  /** For a change to the file that leaves the world as it is. */
  changeHistory(change: () => void): void {
    this.clock.finishInterlude();
    change();
    this.historyChanged();
  }

  async goTo(target: Position, options: Omit<TravelOptions, 'onDamage'> = {}): Promise<boolean> {
    const { simulation } = this;
    const onDamage = (notice: string): void => this.tell('error', notice);
    const hasArrived = await this.travel(target.tick, simulation.travel(target, { ...options, onDamage }));
    const obstacle = hasArrived && simulation.position.tick < target.tick && simulation.obstacle;
    if (obstacle) this.tell('info', obstacle, true);
    return hasArrived;
  }

  /** The world pauses. Resolves to whether it arrived. */
  async travel(tick: number, seek: Journey<void>): Promise<boolean> {
    const { simulation } = this;
    this.clock.finishInterlude();
    // The user's file lacks whatever ran since it was saved, even if we now return to that very moment.
    const isStillWhole = this.isSaved && tick <= simulation.lastTick && !simulation.compared;
    this.clock.set(false, this.speed);
    this.update({ running: false, saved: isStillWhole ? this.metadata.saved : null });
    const hasArrived = await this.traveller.start(tick, seek);
    this.historyVersion++;
    this.changed();
    return hasArrived;
  }

  compare(branch: number | null): Promise<boolean> | boolean {
    const { simulation } = this;
    if (branch === null) {
      this.clock.finishInterlude();
      simulation.stopComparing();
      this.historyVersion++;
      this.changed();
      return true;
    }
    if (branch === simulation.position.branch) throw new InputError('A branch cannot be compared with itself.');
    keptBranch(simulation.history, branch);
    this.update({ saved: null });
    return this.goTo(simulation.position, { compared: branch });
  }

  save(path: string, overwrite: boolean): 'saved' | 'changed elsewhere' {
    this.clock.finishInterlude();
    if (!overwrite && this.record.wouldOverwrite(path)) return 'changed elsewhere';
    const { simulation, traveller } = this;
    simulation.saveCopy(path, this.label(null));
    // A seek past the end of a branch, or with a second one, goes on adding to the history.
    const isGrowing =
      traveller.progress !== null && (traveller.progress.tick > simulation.lastTick || simulation.compared);
    const saved = isGrowing ? null : simulation.position;
    this.update({ title: titleOf(path), document: { path, stamp: stampOf(path) }, saved });
    return 'saved';
  }

  /** Runs a write to the working copy. Where it fails the world waits, and the user is told once. */
  store<T>(write: () => T): T | undefined {
    try {
      const result = write();
      this.isStorageFailing = false;
      return result;
    } catch (error) {
      const isNews = !this.isStorageFailing || this.clock.running;
      this.isStorageFailing = true;
      if (!isNews) return undefined;
      this.play(false);
      this.tell(
        'error',
        `${causeOf(error)} The world is paused, and will be stored as soon as there is room. Or save it on another disk.`,
      );
      return undefined;
    }
  }

  close(): void {
    this.traveller.cancel();
    this.previewer.forget();
    this.clock.finishInterlude();
    this.store(() => {
      this.simulation.snapshot(this.label(null));
      this.simulation.write(emptyTrash);
    });
    this.record.keep();
    this.clock.set(false, null);
    clearInterval(this.keeper);
    this.simulation.close();
  }

  /** A large world's snapshot takes seconds, so frames are answered between its steps. A change to the world finishes it first. */
  private meanwhile(steps: Iterator<void>): void {
    this.clock.beginInterlude(() => this.store(() => steps.next().done) ?? true);
  }

  /** A run is no longer saved once something else has changed or removed its file. */
  private checkDocument(): void {
    const { document, saved } = this.metadata;
    if (!document || !saved || this.record.isDocumentIntact) return;
    this.update({ saved: null });
    this.tell(
      'error',
      `${basename(document.path)} has been changed or removed by something else. What you see is the run as you left it.`,
    );
  }

  private checkBudget(): void {
    const warning = !this.isStorageFailing && usageOf(this.simulation.history).warning;
    if (warning && !this.isBudgetTight) this.tell('info', `${warning} The budget is set under History.`, true);
    this.isBudgetTight = Boolean(warning);
  }

  private tick(): void {
    const { obstacle } = this.simulation;
    if (obstacle) {
      this.play(false);
      this.tell('info', obstacle);
      return;
    }
    try {
      this.simulation.step();
    } catch (error) {
      this.callbacks.crash(error);
    }
    if (this.simulation.isSnapshotDue) this.meanwhile(this.simulation.dueSnapshotsInSteps());
    const { events } = this.simulation;
    const awaited = events.find(({ kind }) => this.metadata.pauseAt.includes(kind));
    if (events.length > 0) this.historyVersion++;
    if (awaited && this.clock.running) this.tell('info', `Paused, as you asked. ${awaited.text}`, true);
    if (awaited || events.some(({ kind }) => kind === ENDING)) this.play(false);
    this.changed();
  }

  private label(name: string | null): SnapshotLabel {
    return { name, thumbnail: worldPng(this.simulation.world, THUMBNAIL_SIDE) };
  }

  private historyChanged(): void {
    this.historyVersion++;
    if (this.metadata.saved) this.update({ saved: null });
    this.changed();
  }

  private update(changes: Partial<RunMetadata>): void {
    this.record.update(changes);
    const { title, document, running } = this.metadata;

    this.callbacks.toMain({
      event: 'document',
      document: { sim: this.sim, title, path: document?.path ?? null, running },
    });
    this.changed();
  }

  tell(tone: Notice['tone'], text: string, stays?: true): void {
    this.callbacks.toMain({ event: 'notice', notice: { tone, text, ...(stays && { stays }) } });
  }
}
