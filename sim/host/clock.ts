import type { Speed } from './messages.ts';

/** The longest that the world runs before waiting messages are heard. */
const SLICE_MS = 8;
/** A world that falls further behind its pace does not try to catch up. */
const MOST_DEBT_MS = 100;
const RATE_WINDOW_MS = 1000;

/** Calls `tick` at a pace, whether or not anyone is watching. */
export class Clock {
  running = false;
  /** The ticks a second that it really makes. */
  rate = 0;
  private cancel: () => void = () => undefined;
  /** Long work that takes the place of ticks, a step at a time. */
  private interlude: (() => boolean) | null = null;
  private dueAt = 0;
  private window = { start: 0, ticks: 0 };

  constructor(
    public speed: Speed,
    private readonly tick: () => void,
  ) {}

  set(running: boolean, speed: Speed): void {
    this.running = running;
    this.speed = speed;
    this.rate = 0;
    this.window = { start: performance.now(), ticks: 0 };
    this.dueAt = this.window.start + this.interval;
    this.schedule();
  }

  /** It runs whether or not the clock does. `step` returns true once the work is done. */
  beginInterlude(step: () => boolean): void {
    this.finishInterlude();
    this.interlude = step;
    this.schedule();
  }

  /** Does the rest of it at once. */
  finishInterlude(): void {
    while (this.interlude) if (this.interlude()) this.interlude = null;
  }

  private get interval(): number {
    return this.speed === null ? 0 : 1000 / this.speed;
  }

  private schedule(): void {
    this.cancel();
    if (!this.running && !this.interlude) return;
    const wait = this.interlude ? 0 : this.dueAt - performance.now();
    if (wait > 0) {
      const timer = setTimeout(() => this.runSlice(), wait);
      this.cancel = () => clearTimeout(timer);
    } else {
      const immediate = setImmediate(() => this.runSlice());
      this.cancel = () => clearImmediate(immediate);
    }
  }

  private runSlice(): void {
    let now = performance.now();
    const end = now + SLICE_MS;
    for (; this.interlude && now < end; now = performance.now()) {
      if (this.interlude()) this.interlude = null;
    }
    this.dueAt = Math.max(this.dueAt, now - MOST_DEBT_MS);
    while (this.running && !this.interlude && this.dueAt <= now && now < end) {
      this.tick();
      if (!this.running) return;
      this.dueAt += this.interval;
      now = performance.now();
      this.count(now);
    }
    this.schedule();
  }

  private count(now: number): void {
    const elapsed = now - this.window.start;
    this.window.ticks++;
    if (elapsed < RATE_WINDOW_MS) return;
    this.rate = (this.window.ticks * 1000) / elapsed;
    this.window = { start: now, ticks: 0 };
  }
}
