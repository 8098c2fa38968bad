// The app's experiments: the folders that it keeps, the one that is shown, and its runs in the background.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { causeOf, InputError } from '../../core/errors.ts';
import { checkWorlds } from '../../experiments/check.ts';
import { FILES, holdsSweep, planIn, type Results, withFolder } from '../../experiments/folder.ts';
import type { Plan, Start } from '../../experiments/plan.ts';
import { WHOLE } from '../../experiments/shard.ts';
import { type SweepProgress, sweep } from '../../experiments/sweep.ts';
import { defaultJobs } from '../../experiments/tasks.ts';
import { freePath } from '../../files/replace.ts';
import type { JobList } from '../../jobs/job-list.ts';
import { runInWorker } from '../../jobs/thread.ts';
import { Experiment } from './experiment.ts';
import { nameFor } from './labels.ts';
import type { ExperimentsState, FormValues, HeldStart } from './messages.ts';
import { formOf, planOf } from './plan-form.ts';
import type { TablesInput } from './results-worker.ts';

const NOT_BEGUN: SweepProgress = { runs: 0, ended: 0, share: 0, secondsLeft: null };

/** Marks a deleted experiment's folder. The folder stays until the next start, so that deleting can be undone. */
const DELETED = '.deleted';

/** The form's start, and those of the last plans that it replaced, which Undo brings back. Each is a whole world. */
const MOST_HELD = 3;

export class ExperimentManager {
  private experiment: Experiment | null = null;
  private progress: SweepProgress | null = null;
  private job = 0;
  private failure: string | null = null;
  private readonly held: Map<number, Start> = new Map();
  private lastHeld = 0;

  constructor(
    private readonly folder: string,
    private readonly jobs: JobList,
  ) {
    this.eraseDeleted();
  }

  private get names(): string[] {
    return existsSync(this.folder) ? readdirSync(this.folder) : [];
  }

  private isDeleted(name: string): boolean {
    return existsSync(join(this.folder, name, DELETED));
  }

  private get kept(): string[] {
    return this.names
      .filter((name) => holdsSweep(join(this.folder, name)) && !this.isDeleted(name))
      .sort((a, b) => (a < b ? 1 : -1));
  }

  private eraseDeleted(): void {
    try {
      for (const name of this.names.filter((each) => this.isDeleted(each))) {
        // The journal goes first, so that a half-erased folder is never listed.
        rmSync(join(this.folder, name, FILES.journal), { force: true });
        rmSync(join(this.folder, name), { recursive: true });
      }
    } catch {
      // A folder that cannot be erased only wastes space, and must not stop the app.
    }
  }

  get state(): ExperimentsState {
    const { experiment, kept, progress, failure } = this;
    return {
      kept,
      progress,
      failure,
      shown: experiment?.facts(dirname(experiment.results.folder) === this.folder) ?? null,
    };
  }

  get shown(): Experiment {
    if (!this.experiment) throw new InputError('No experiment is open.');
    return this.experiment;
  }

  hold(start: Start, isOpenWorld: boolean): HeldStart {
    const id = ++this.lastHeld;
    this.held.set(id, start);
    this.held.delete(id - MOST_HELD);
    return { id, tick: start.tick, isOpenWorld, strains: start.strains };
  }

  planOf(form: FormValues): Plan {
    return planOf(form, ({ id }) => {
      const start = this.held.get(id);
      if (!start) throw new InputError('The world to start from is no longer held. Choose it again.');
      return start;
    });
  }

  formOf(plan: Plan): FormValues {
    return formOf(plan, plan.start && this.hold(plan.start, false));
  }

  keptFolder(name: string): string {
    if (!this.kept.includes(name)) throw new InputError('That experiment is no longer kept.');
    return join(this.folder, name);
  }

  private checkIdle(): void {
    if (this.progress) throw new InputError('An experiment is running. Stop it first.');
  }

  private async show(folder: string): Promise<Plan> {
    const plan = planIn(folder);
    const experiment = await Experiment.read(folder, plan);
    this.checkIdle();
    this.experiment = experiment;
    this.failure = null;
    return plan;
  }

  async open(folder: string): Promise<FormValues> {
    return this.formOf(await this.show(folder));
  }

  delete(name: string): void {
    this.checkIdle();
    const folder = this.keptFolder(name);
    writeFileSync(join(folder, DELETED), '');
    if (this.experiment?.results.folder === folder) this.experiment = null;
  }

  /** Shows it again too, unless another is running. */
  async restore(name: string): Promise<void> {
    if (!this.names.includes(name)) throw new InputError('That experiment is no longer kept.');
    rmSync(join(this.folder, name, DELETED), { force: true });
    if (!this.progress) await this.show(join(this.folder, name));
  }

  /** With no form, it resumes the shown experiment in its own folder. */
  run(form: FormValues | null): void {
    this.checkIdle();
    const plan = form && this.planOf(form);
    const place = plan
      ? { folder: freePath(join(this.folder, nameFor(plan, new Date()))), plan, shard: WHOLE }
      : this.shown.results;
    this.progress = NOT_BEGUN;
    this.failure = null;
    this.job = this.jobs.start(
      async ({ signal }) => {
        try {
          await this.work(place, signal);
        } catch (error) {
          this.failure = causeOf(error);
        }
        this.progress = null;
      },
      { loss: 'An experiment is running. Its finished runs are kept, and it can go on after the next start.' },
    ).job;
  }

  private async work(place: Omit<Results, 'journal'>, signal: AbortSignal): Promise<void> {
    // A core is left to the window and its world.
    const options = { jobs: defaultJobs(1), signal };
    await checkWorlds(place.plan, options);
    if (signal.aborted) return;
    await withFolder(place, async (results) => {
      const { folder, plan } = results;
      const experiment = await Experiment.read(folder, plan, results);
      this.experiment = experiment;
      await sweep(results, {
        ...options,
        onEntry: (entry) => experiment.outcomes.add(entry),
        onProgress: (progress) => {
          this.progress = progress;
        },
      });
      await runInWorker('results', { folder, plan } satisfies TablesInput);
    });
  }

  stop(): Promise<void> {
    return this.jobs.cancel(this.job);
  }

  /** Returns the name of the new folder in `parent`. */
  async export(parent: string, signal: AbortSignal): Promise<string> {
    const { folder, plan } = this.shown.results;
    const copy = freePath(join(parent, basename(folder)));
    try {
      await runInWorker('results', { folder, plan, copy } satisfies TablesInput, { signal });
    } catch (error) {
      rmSync(copy, { recursive: true, force: true });
      throw error;
    }
    return basename(copy);
  }
}
