// The open simulation, and how another takes its place. A failure leaves the open one as it was.

import { dirname } from 'node:path';
import { causeOf, InputError } from '../core/errors.ts';
import type { Scene, Threads, WorldOptions } from '../core/setup.ts';
import type { World } from '../core/world.ts';
import { isWorldFile } from '../files/sniff.ts';
import { readSourceFile } from '../files/source-file.ts';
import { Simulation } from '../history/simulation.ts';
import { openScene, resumeWorldFile } from '../index.ts';
import { JobList } from '../jobs/job-list.ts';
import { FIRST_KIND } from '../worlds/registry.ts';
import type { RecentRun, Resume } from './messages.ts';
import { recipeOf, restartOf } from './restart.ts';
import { RunRecord } from './run-record.ts';
import { blankMetadata, type RunMetadata, Runs } from './runs.ts';
import { type HostCallbacks, Session } from './session.ts';
import { stampOf, titleOf } from './user-document.ts';

/** One core is kept free for the window. */
const THREADS: Threads = { spareCores: 1 };

const firstSpeedOf = ({ kind, setup }: World): number => kind.firstSpeedFor?.(setup.params) ?? kind.firstSpeed;

export class Host {
  private readonly runs: Runs;
  private readonly granted: string[] = [];
  private lastSim = 0;
  readonly jobs: JobList = new JobList((isBusy) => this.callbacks.toMain({ event: 'jobs', isBusy }));
  /** Where the user's data is kept from one start to the next. */
  readonly dataFolder: string;
  current: Session | null = null;

  constructor(
    runsFolder: string,
    private readonly callbacks: HostCallbacks,
  ) {
    this.runs = new Runs(runsFolder);
    this.dataFolder = dirname(runsFolder);
  }

  /** Returns a ticket for a file or folder that the user has chosen. */
  grant(path: string): number {
    return this.granted.push(path);
  }

  pathOf(ticket: number): string {
    const path = this.granted[ticket - 1];
    if (path === undefined) throw new InputError('Choose the file again.');
    return path;
  }

  /** A tick that is half done is first finished. */
  session(sim: number): Session {
    const session = this.midTick(sim);
    session.activity.finishTick();
    return session;
  }

  /** For the few calls that can be answered while a tick is half done, and must be quick. */
  midTick(sim: number): Session {
    if (this.current?.sim !== sim) throw new InputError('That world is no longer open.');
    return this.current;
  }

  /** For what the page reads again and again. It waits for the tick under way, and later calls may overtake it. */
  betweenTicks<Result>(sim: number, read: (session: Session) => Result): Result | Promise<Result> {
    const session = this.midTick(sim);
    return session.activity.betweenTicks(() => read(session));
  }

  /** Acts at once, or else when the seek under way has ended. */
  afterSeek<Result>(sim: number, action: () => Result | Promise<Result>): Result | Promise<Result> {
    return this.midTick(sim).activity.seekEnded?.then(() => this.afterSeek(sim, action)) ?? action();
  }

  /** Acts on a whole tick, with no seek under way. */
  settled<Result>(sim: number, action: (session: Session) => Result | Promise<Result>): Result | Promise<Result> {
    return this.afterSeek(sim, () => action(this.session(sim)));
  }

  /** Commits first, so that the caller can read everything up to now from the file. */
  committed(sim: number): Simulation {
    const session = this.session(sim);
    session.storage.attempt(() => session.simulation.commit());
    return session.simulation;
  }

  /** Goes on with the last run, or else starts the default world. */
  start(resume: Resume): void {
    if (this.current) return;
    const last = this.runs.all().at(0);
    let complaint: string | null = null;
    if (last !== undefined && resume !== 'no') {
      try {
        this.resume(last, resume === 'paused' ? { running: false } : {});
        return;
      } catch (error) {
        complaint = `The last run could not be resumed, so this is a new world. ${causeOf(error)}`;
      }
    }
    // On a full disk this throws, so the next start tries the last run again.
    this.create({ kind: FIRST_KIND }, {});
    if (complaint) this.complain(complaint);
  }

  /** With `prepared`, the scene is not taken for a preset or a user's file. */
  create(scene: Scene, options: WorldOptions, prepared?: Pick<RunMetadata, 'title' | 'speed'>): void {
    const { presets } = scene.kind;
    const preset = presets.find(({ name }) => name === options.preset) ?? presets[0];
    const naming =
      scene.source === undefined
        ? { title: preset.label, preset: preset.name, running: !preset.startsPaused }
        : { title: titleOf(scene.source), running: false };
    const { simulation, notices } = openScene(scene, options, THREADS);
    this.adopt(simulation, { ...(prepared ?? naming), recipe: recipeOf(scene, simulation.world) });
    for (const text of notices) this.current?.tell('info', text, true);
  }

  startAgain(sim: number): void {
    const { world, metadata, notice } = restartOf(this.session(sim), THREADS);
    this.adopt(Simulation.of(world), metadata);
    this.current?.tell('info', notice, true);
  }

  /** A world file or a scene. It opens paused, just as it was saved. */
  open(path: string): void {
    if (!isWorldFile(path)) {
      this.create(readSourceFile(path), {});
      return;
    }
    const document = { path, stamp: stampOf(path) };
    const simulation = this.load(path);
    this.adopt(simulation, { title: titleOf(path), document, saved: simulation.position, running: false });
  }

  /** A world file that is not the user's own, such as a run of an experiment. Saving it asks for a name. */
  openCopy(path: string, title: string): void {
    this.adopt(this.load(path), { title, running: false });
  }

  resume(run: string, changes: Partial<RunMetadata> = {}): void {
    if (!this.runs.all().includes(run)) throw new InputError('That run is no longer kept.');
    if (run === this.current?.record.run) return;
    const simulation = this.load(this.runs.pathOf(run));
    this.takeOver(simulation, () => simulation.recordInPlace());
    this.show(simulation, run, { ...this.runs.readMetadata(run), ...changes });
  }

  recentRuns(): RecentRun[] {
    return this.runs
      .all()
      .filter((run) => run !== this.current?.record.run)
      .flatMap((run) => this.runs.describe(run) ?? []);
  }

  losses(): string[] {
    const { unstored } = this;
    return unstored ? [unstored, ...this.jobs.losses] : this.jobs.losses;
  }

  /** The page has crashed or was loaded again. */
  pageLost(): void {
    if (this.jobs.cancelThoseNeedingPage())
      this.complain('The video was being made in the window, so it has to be begun again.');
  }

  /** Why the open world's latest changes are in no file, or null where they are. */
  private get unstored(): string | null {
    this.current?.activity.finishTick();
    try {
      if (!this.current?.isRedundant) this.current?.simulation.commit();
      return null;
    } catch (error) {
      return `The open world's latest changes are not stored. ${causeOf(error)} Make room, or save it on another disk.`;
    }
  }

  /** Starts the recording of a simulation that is to replace the open one. If that fails, the new one is closed. */
  private takeOver(simulation: Simulation, record: () => void): void {
    try {
      const { unstored } = this;
      if (unstored) throw new InputError(unstored);
      record();
    } catch (error) {
      simulation.close();
      throw error;
    }
  }

  close(): void {
    this.current?.close();
    this.current = null;
  }

  private load(path: string): Simulation {
    return resumeWorldFile(path, {
      threads: THREADS,
      onDamage: (notice) => this.complain(notice),
    });
  }

  /** Gives a simulation a working copy, and shows it. */
  private adopt(simulation: Simulation, metadata: Partial<RunMetadata>): void {
    const run = this.runs.newRun();
    this.takeOver(simulation, () => simulation.recordTo(this.runs.placeFor(run)));
    const { kind } = simulation.world;
    const { current } = this;
    const firstSpeed = firstSpeedOf(simulation.world);
    const isAlike = current?.simulation.world.kind === kind && firstSpeedOf(current.simulation.world) === firstSpeed;
    const speed = isAlike ? current.playback.chosenSpeed : firstSpeed;
    this.show(simulation, run, { ...blankMetadata(), speed, ...metadata });
  }

  private show(simulation: Simulation, run: string, metadata: RunMetadata): void {
    const previous = this.current;
    if (previous) {
      this.current = null;
      previous.close();
      if (previous.isRedundant) this.runs.remove(previous.record.run);
    }
    this.current = new Session(++this.lastSim, simulation, new RunRecord(run, metadata, this.runs), this.callbacks);

    this.callbacks.toPage({ event: 'opened', info: this.current.info });
    this.runs.prune(run);
  }

  private complain(text: string): void {
    this.callbacks.toMain({ event: 'notice', notice: { tone: 'error', text } });
  }
}
