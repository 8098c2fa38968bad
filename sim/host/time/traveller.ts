// Takes a simulation to another moment, in slices between which the window is answered.
import type { Journey } from '../../history/seek.ts';

const SLICE_MS = 12;
/** Each report costs a frame. */
const REPORT_MS = 150;

interface UnderWay {
  readonly steps: Journey<void>;
  readonly tick: number;
  share: number;
  timer: NodeJS.Immediate;
  end(outcome: boolean | Error): void;
}

export class Traveller {
  /** Settles once the seek under way has ended, however it does. */
  arrival: Promise<unknown> | null = null;
  private underWay: UnderWay | null = null;
  private reportedAt = 0;

  constructor(private readonly onChange: () => void) {}

  get progress(): { readonly tick: number; readonly share: number } | null {
    return this.underWay && { tick: this.underWay.tick, share: this.underWay.share };
  }

  /** It takes the place of any seek under way. Resolves to whether it arrived. */
  start(tick: number, steps: Journey<void>): Promise<boolean> {
    this.cancel();
    const outcome = new Promise<boolean>((resolve, reject) => {
      const end = (result: boolean | Error): void => {
        this.underWay = null;
        this.arrival = null;
        this.onChange();
        if (result instanceof Error) reject(result);
        else resolve(result);
      };
      this.underWay = { steps, tick, share: 0, end, timer: setImmediate(() => this.goOn()) };
    });
    this.arrival = outcome.catch(() => undefined);
    this.reportedAt = performance.now();
    return outcome;
  }

  /** The world stays as it was. */
  cancel(): void {
    const { underWay } = this;
    if (!underWay) return;
    clearImmediate(underWay.timer);
    underWay.steps.return();
    underWay.end(false);
  }

  private goOn(): void {
    const underWay = this.underWay as UnderWay;
    let hasArrived = false;
    try {
      for (const end = performance.now() + SLICE_MS; !hasArrived && performance.now() < end; ) {
        const step = underWay.steps.next();
        if (step.done) hasArrived = true;
        else underWay.share = step.value;
      }
    } catch (error) {
      underWay.end(error as Error);
      return;
    }
    if (hasArrived) underWay.end(true);
    else underWay.timer = setImmediate(() => this.goOn());
    if (performance.now() - this.reportedAt < REPORT_MS) return;
    this.reportedAt = performance.now();
    this.onChange();
  }
}
