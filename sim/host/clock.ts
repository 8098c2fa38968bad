import { setTimeout as sleep } from 'node:timers/promises';
import { SlicedTask, throwIfFailed, type Wait } from '../jobs/slices.ts';
import type { Speed } from './messages.ts';

/** A world that falls further behind its speed than this does not try to catch up. */
const MOST_LAG_MS = 100;
const RATE_WINDOW_MS = 1000;
/** Between two slices the thread sleeps until Electron has polled for events on another. */
const FLAT_OUT_SLICE_MS = 16;

/** Calls `tick` at a given speed, whether or not the page asks for frames. */
export class Clock {
  running = false;
  /** The ticks a second that it really makes. */
  rate = 0;
  private isHeld = false;
  private task: SlicedTask<unknown> | null = null;
  private dueAt = 0;
  private window = { start: 0, ticks: 0 };

  constructor(
    public speed: Speed,
    private readonly tick: () => void,
  ) {}

  set(running: boolean, speed: Speed): void {
    this.running = running;
    this.speed = speed;
    this.forgetRate();
    this.dueAt = this.window.start + this.intervalMs;
    this.restart();
  }

  forgetRate(): void {
    this.rate = 0;
    this.window = { start: performance.now(), ticks: 0 };
  }

  /** While it is held it makes no ticks, but still counts as running. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.restart();
  }

  get isFlatOut(): boolean {
    return this.running && this.speed === null;
  }

  private get intervalMs(): number {
    return this.speed === null ? 0 : 1000 / this.speed;
  }

  private restart(): void {
    this.task?.cancel();
    const options = this.isFlatOut ? { sliceMs: FLAT_OUT_SLICE_MS } : {};
    this.task = this.running && !this.isHeld ? new SlicedTask(this.ticks(), throwIfFailed, options) : null;
  }

  private *ticks(): Generator<Wait, never> {
    for (;;) {
      const now = performance.now();
      if (this.dueAt > now) {
        yield sleep(this.dueAt - now);
      } else {
        this.dueAt = Math.max(this.dueAt, now - MOST_LAG_MS) + this.intervalMs;
        this.tick();
        this.countTick();
        yield;
      }
    }
  }

  private countTick(): void {
    const now = performance.now();
    const elapsedMs = now - this.window.start;
    this.window.ticks++;
    if (elapsedMs < RATE_WINDOW_MS) return;
    this.rate = (this.window.ticks * 1000) / elapsedMs;
    this.window = { start: now, ticks: 0 };
  }
}
