// Tells when the user comes back to a run that has gone on without them.

/** Out of sight, a short while counts. A user who only watches is given longer. */
const AWAY_MS = 60_000;
const UNTOUCHED_MS = 300_000;
const FEWEST_TICKS = 2000;
/** What happens this soon after an input is its effect, and has been seen. */
const EFFECT_MS = 2000;

/** The end of the open branch. Going to and fro in its past adds nothing to tell. */
export interface RunEnd {
  readonly branch: number;
  readonly lastTick: number;
}

export const isLongStretch = (seen: RunEnd, now: RunEnd): boolean =>
  seen.branch === now.branch && now.lastTick - seen.lastTick >= FEWEST_TICKS;

/** Times are in milliseconds. */
export class Absence {
  private seen: RunEnd | null = null;
  private leftAt: number | null = null;

  constructor(private touchedAt: number) {}

  /** The window shows this. */
  show(end: RunEnd, time: number): void {
    if (!this.seen || time - this.touchedAt <= EFFECT_MS) this.seen = end;
  }

  /** The window was hidden, or lost the focus. */
  leave(end: RunEnd | null, time: number): void {
    if (this.leftAt !== null) return;
    this.leftAt = time;
    if (time - this.touchedAt < UNTOUCHED_MS) this.seen = end;
  }

  /** The user did something. If they had been away, returns what they saw last. */
  touch(end: RunEnd | null, time: number): RunEnd | null {
    const { seen, leftAt, touchedAt } = this;
    this.seen = end;
    this.leftAt = null;
    this.touchedAt = time;
    return time - touchedAt >= UNTOUCHED_MS || time - (leftAt ?? time) >= AWAY_MS ? seen : null;
  }
}
