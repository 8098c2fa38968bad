// The Save or Open under way. There is one at a time, and the page is told of its progress and can cancel it.
import { InputError } from '../core/errors.ts';
import { type PageEvent, refusalDuring } from './messages.ts';

const PROGRESS_MS = 100;

export interface FileJobContext {
  readonly signal: AbortSignal;
  onProgress(share: number): void;
}

/** The context for a stage that takes the job from one share to another. */
export const stage = ({ signal, onProgress }: FileJobContext, from: number, to: number): FileJobContext => ({
  signal,
  onProgress: (share) => onProgress(from + share * (to - from)),
});

export interface FileJobTitle {
  readonly verb: 'Saving' | 'Opening';
  readonly name: string;
}

interface Running extends FileJobTitle {
  readonly controller: AbortController;
  readonly ended: Promise<unknown>;
}

export class FileJob {
  private running: Running | null = null;

  constructor(private readonly toPage: (event: PageEvent) => void) {}

  /** What quitting now would cost. */
  get losses(): string[] {
    return this.running?.verb === 'Saving' ? [`${this.running.name} is not saved yet.`] : [];
  }

  refuseIfRunning(): void {
    const { running } = this;
    if (running) throw new InputError(refusalDuring(`${running.verb} ${running.name}`));
  }

  /** `work` must reject soon after its signal is aborted, unless it has got too far to turn back. */
  async run<Result>(
    { verb, name }: FileJobTitle,
    work: (job: FileJobContext) => Promise<Result>,
  ): Promise<Result | 'cancelled'> {
    this.refuseIfRunning();
    const controller = new AbortController();
    const { signal } = controller;
    const { promise: ended, resolve } = Promise.withResolvers<void>();
    let share = 0;
    const tell = (): void => this.toPage({ event: 'fileJob', progress: { text: `${verb} ${name}`, share } });
    const timer = setInterval(tell, PROGRESS_MS);
    this.running = { verb, name, controller, ended };
    tell();
    try {
      return await work({
        signal,
        onProgress(done) {
          share = Math.max(share, done);
        },
      });
    } catch (error) {
      if (signal.aborted) return 'cancelled';
      throw error;
    } finally {
      clearInterval(timer);
      this.running = null;
      this.toPage({ event: 'fileJob', progress: null });
      resolve();
    }
  }

  /** Resolves once it has cleaned up. Undefined if there is none. */
  cancel(): Promise<unknown> | undefined {
    this.running?.controller.abort();
    return this.running?.ended;
  }
}
