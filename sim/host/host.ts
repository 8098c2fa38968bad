// The open simulation, and how another takes its place. A failure leaves the open one as it was.

import { basename, dirname } from 'node:path';
import { causeOf, InputError } from '../core/errors.ts';
import type { Scene, Threads, WorldOptions } from '../core/setup.ts';
import type { World } from '../core/world.ts';
import { checkWritable } from '../files/replace.ts';
import { isWorldFile } from '../files/sniff.ts';
import { readSourceFile } from '../files/source-file.ts';
import { copyInBackground } from '../history/background.ts';
import { type OpenOptions, Simulation } from '../history/simulation.ts';
import { openScene } from '../index.ts';
import { JobList } from '../jobs/job-list.ts';
import { FIRST_KIND } from '../worlds/registry.ts';
import { CallOrder } from './call-order.ts';
import { FileJob, type FileJobContext, type FileJobTitle, stage } from './file-job.ts';
import { isLargeFile, isLargeRun, loadLarge, saveLarge, storePresent } from './large-files.ts';
import type { Opening, RecentRun, Resume, Saving } from './messages.ts';
import { recipeOf, restartOf } from './restart.ts';
import { RunRecord } from './run-record.ts';
import { blankMetadata, type RunMetadata, Runs } from './runs.ts';
import { type HostCallbacks, Session } from './session.ts';
import { stampOf, titleOf } from './user-document.ts';

/** One core is kept free for the window. */
const THREADS: Threads = { spareCores: 1 };

const firstSpeedOf = ({ kind, setup }: World): number => kind.firstSpeedFor?.(setup.params) ?? kind.firstSpeed;

/** A world file that is to become the open run. */
interface StoredRun {
  readonly path: string;
  readonly run: string;
  /** Otherwise the file is the run's working copy already. */
  readonly isCopied: boolean;
  metadataOf(simulation: Simulation): RunMetadata;
}

export class Host {
  private readonly runs: Runs;
  private readonly granted: string[] = [];
  private lastSim = 0;
  readonly order: CallOrder = new CallOrder(this);
  readonly jobs: JobList = new JobList((isBusy) => this.callbacks.toMain({ event: 'jobs', isBusy }));
  readonly fileJob: FileJob = new FileJob((event) => this.callbacks.toPage(event));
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
        this.loadAtOnce(this.keptRun(last, resume === 'paused' ? { running: false } : {}));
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
    this.fileJob.refuseIfRunning();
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
    this.fileJob.refuseIfRunning();
    const { world, metadata, notice } = restartOf(this.session(sim), THREADS);
    this.adopt(Simulation.of(world), metadata);
    this.current?.tell('info', notice, true);
  }

  /** A world file or a scene. It opens paused, just as it was saved. */
  open(path: string): Opening | Promise<Opening> {
    if (!isWorldFile(path)) {
      this.create(readSourceFile(path), {});
      return 'opened';
    }
    const document = { path, stamp: stampOf(path) };
    return this.load(
      this.newRun(path, ({ position: saved }) => ({ title: titleOf(path), document, saved })),
      basename(path),
    );
  }

  /** A world file that is not the user's own, such as a run of an experiment. Saving it asks for a name. */
  async openCopy(path: string, title: string, signal: AbortSignal): Promise<Opening> {
    const opening = this.load(
      this.newRun(path, () => ({ title })),
      title,
    );
    const cancel = (): void => void this.fileJob.cancel();
    signal.addEventListener('abort', cancel);
    try {
      return await opening;
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }

  resume(run: string): Opening | Promise<Opening> {
    if (!this.runs.all().includes(run)) throw new InputError('That run is no longer kept.');
    if (run === this.current?.record.run) return 'opened';
    return this.load(this.keptRun(run, {}), this.runs.readMetadata(run).title);
  }

  save(sim: number, path: string, overwrite: boolean): Saving | Promise<Saving> {
    const session = this.midTick(sim);
    this.fileJob.refuseIfRunning();
    if (!overwrite && session.document.wouldOverwrite(path)) return 'changed elsewhere';
    if (!isLargeRun(session)) return session.save(path);
    checkWritable(path);
    return this.runFileJob({ verb: 'Saving', name: basename(path) }, (job) => saveLarge(session, path, job));
  }

  recentRuns(): RecentRun[] {
    return this.runs
      .all()
      .filter((run) => run !== this.current?.record.run)
      .flatMap((run) => this.runs.describe(run) ?? []);
  }

  losses(): string[] {
    const { unstored } = this;
    return [...(unstored ? [unstored] : []), ...this.fileJob.losses, ...this.jobs.losses];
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

  private refuseIfUnstored(): void {
    const { unstored } = this;
    if (unstored) throw new InputError(unstored);
  }

  /** Starts the recording of a simulation that is to replace the open one. If that fails, the new one is closed. */
  private takeOver(simulation: Simulation, record: () => void): void {
    try {
      this.refuseIfUnstored();
      record();
    } catch (error) {
      simulation.close();
      throw error;
    }
  }

  close(): void {
    void this.fileJob.cancel();
    this.current?.close();
    this.current = null;
  }

  private runFileJob<Result>(
    title: FileJobTitle,
    work: (job: FileJobContext) => Promise<Result>,
  ): Promise<Result | 'cancelled'> {
    return this.fileJob.run(title, (job) => this.current?.activity.holdDuring(() => work(job)) ?? work(job));
  }

  private keptRun(run: string, changes: Partial<RunMetadata>): StoredRun {
    const path = this.runs.pathOf(run);
    return { path, run, isCopied: false, metadataOf: () => ({ ...this.runs.readMetadata(run), ...changes }) };
  }

  private newRun(path: string, metadataOf: (simulation: Simulation) => Partial<RunMetadata>): StoredRun {
    return {
      path,
      run: this.runs.newRun(),
      isCopied: true,
      metadataOf: (simulation) => this.firstMetadata(simulation, { ...metadataOf(simulation), running: false }),
    };
  }

  private get openOptions(): OpenOptions {
    return { threads: THREADS, target: (file) => file.cursor(), onDamage: (notice) => this.complain(notice) };
  }

  private load(stored: StoredRun, name: string): Opening | Promise<Opening> {
    this.fileJob.refuseIfRunning();
    const isLarge = isLargeFile(stored.path) || (this.current !== null && isLargeRun(this.current));
    return isLarge
      ? this.runFileJob({ verb: 'Opening', name }, (job) => this.loadInJob(stored, job))
      : this.loadAtOnce(stored);
  }

  private loadAtOnce({ path, run, isCopied, metadataOf }: StoredRun): Opening {
    const simulation = Simulation.open(path, this.openOptions);
    this.takeOver(simulation, () =>
      isCopied ? simulation.recordTo(this.runs.placeFor(run)) : simulation.recordInPlace(),
    );
    this.show(simulation, run, metadataOf(simulation));
    return 'opened';
  }

  private async loadInJob({ path, run, isCopied, metadataOf }: StoredRun, job: FileJobContext): Promise<Opening> {
    const { current, runs } = this;
    const simulation = await loadLarge(path, this.openOptions, stage(job, 0, 0.7));
    try {
      // Closing it then has nothing left to store. If this fails, `unstored` gives the cause.
      if (current) await storePresent(current, stage(job, 0.7, 0.8)).catch(() => job.signal.throwIfAborted());
      if (isCopied)
        await copyInBackground({ source: path, path: runs.placeFor(run), isTidied: false }, stage(job, 0.8, 1));
      job.signal.throwIfAborted();
      this.refuseIfUnstored();
      simulation.startRecording(runs.pathOf(run));
    } catch (error) {
      simulation.close();
      if (isCopied) runs.remove(run);
      throw error;
    }
    this.show(simulation, run, metadataOf(simulation));
    return 'opened';
  }

  /** Gives a new world a working copy, and shows it. */
  private adopt(simulation: Simulation, metadata: Partial<RunMetadata>): void {
    const run = this.runs.newRun();
    this.takeOver(simulation, () => simulation.recordTo(this.runs.placeFor(run)));
    this.show(simulation, run, this.firstMetadata(simulation, metadata));
  }

  private firstMetadata({ world }: Simulation, given: Partial<RunMetadata>): RunMetadata {
    const { current } = this;
    const firstSpeed = firstSpeedOf(world);
    const isAlike =
      current?.simulation.world.kind === world.kind && firstSpeedOf(current.simulation.world) === firstSpeed;
    return { ...blankMetadata(), speed: isAlike ? current.playback.chosenSpeed : firstSpeed, ...given };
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
