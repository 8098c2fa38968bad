// A background test of genomes, of which the last is remembered for as long as the window is open.
import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Job } from '../../sim/host/messages.ts';
import { percent } from '../format.ts';
import { followJob, JobProgress } from '../ui/job.tsx';

interface State<Result> {
  /** What was tested, and under which conditions. */
  readonly subject: string;
  readonly share?: number;
  readonly result?: Result;
  readonly failure?: string;
}

export class TrialJob<Result> {
  private readonly state: Signal<State<Result> | null> = signal(null);
  private cancelJob: (() => void) | null = null;

  constructor(private readonly doing: string) {}

  /** Empty where the last test was of something else. */
  of(subject: unknown): Omit<State<Result>, 'subject'> {
    return this.state.value?.subject === JSON.stringify(subject) ? this.state.value : {};
  }

  /** Cancels any trial that is still running. */
  start(tested: unknown, starting: Promise<Job<Result>>): void {
    this.cancelJob?.();
    const subject = JSON.stringify(tested);
    const show = (state: Omit<State<Result>, 'subject'>): void => {
      if (this.cancelJob === job.cancel) this.state.value = { subject, ...state };
    };
    const job = followJob(starting, ({ share }) => show({ share }));
    this.cancelJob = job.cancel;
    show({ share: 0 });
    job.done.then(
      (result) => show({ result }),
      ({ message }: Error) => show({ failure: message }),
    );
  }

  forget(): void {
    this.state.value = null;
  }

  /** Its progress while it runs, or why it failed. */
  report(subject: unknown): JSX.Element | null {
    const { share, failure } = this.of(subject);
    if (share !== undefined) {
      return <JobProgress share={share} text={`${this.doing} ${percent(share)}`} onCancel={() => this.cancelJob?.()} />;
    }
    return failure ? (
      <p class="failure" role="alert">
        {failure}
      </p>
    ) : null;
  }
}
