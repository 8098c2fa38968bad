// Whether a session's working copy can be written and fits its budget. The user is told once of each problem.
import { causeOf } from '../core/errors.ts';
import type { Steps } from '../core/steps.ts';
import { usageOf } from '../history/budget.ts';
import { StorageError } from '../history/recorder.ts';
import type { WorldFile } from '../history/world-file.ts';
import type { Notice } from './messages.ts';
import type { Playback } from './playback.ts';

export type Notify = (tone: Notice['tone'], text: string, stays?: true) => void;

export class StorageHealth {
  private writes: 'succeeding' | 'failing' = 'succeeding';
  private budget: 'ample' | 'tight' = 'ample';

  constructor(
    private readonly playback: Playback,
    private readonly notify: Notify,
    private readonly onChange: () => void,
  ) {}

  get isFailing(): boolean {
    return this.writes === 'failing';
  }

  /** Runs a write to the working copy. If it fails, the world is paused and the result is undefined. */
  attempt<Result>(write: () => Result): Result | undefined {
    try {
      const result = write();
      this.noteWrites('succeeding');
      return result;
    } catch (error) {
      const isKnown = this.isFailing && !this.playback.clock.running;
      this.noteWrites('failing');
      if (isKnown) return undefined;
      this.playback.play(false);
      // The working copy's name would mean nothing to the user.
      const fault =
        error instanceof StorageError ? `This run cannot be stored: ${causeOf(error.cause)}.` : causeOf(error);
      this.notify(
        'error',
        `${fault} The world is paused, and will be stored as soon as there is room. Or save it on another disk.`,
      );
      return undefined;
    }
  }

  private noteWrites(writes: StorageHealth['writes']): void {
    if (writes === this.writes) return;
    this.writes = writes;
    this.onChange();
  }

  /** As `attempt`, for a write in steps. It ends with the first that fails. */
  *attemptInSteps(steps: Steps): Steps {
    try {
      for (let step = this.attempt(() => steps.next()); step && !step.done; step = this.attempt(() => steps.next())) {
        yield step.value;
      }
    } finally {
      steps.return();
    }
  }

  checkBudget(file: WorldFile): void {
    const warning = this.writes === 'succeeding' && usageOf(file).warning;
    if (warning && this.budget === 'ample') this.notify('info', `${warning} The budget is set under History.`, true);
    this.budget = warning ? 'tight' : 'ample';
  }
}
