import { formatCount } from '../core/numbers.ts';
import type { World } from '../core/world.ts';

export interface Display {
  update(world: World): void;
  finish(world: World): void;
}

export interface Goal {
  readonly firstTick: number;
  /** Null for a run that goes on until it is stopped. */
  readonly endTick: number | null;
}

const BAR_CELLS = 20;
const REDRAW_MS = 100;
export const ERASE_TO_LINE_END = '\x1b[K';

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** One line on how far a run has come. */
export function progressLine(world: World, { firstTick, endTick }: Goal, seconds: number, columns: number): string {
  const { tick } = world.setup;
  const rate = (tick - firstTick) / Math.max(seconds, 0.001);
  const life = world.ending() ?? `${formatCount(world.stats().population)} ${world.kind.creature}s`;
  const parts = [`tick ${formatCount(tick)}`, life, `${formatCount(Math.round(rate))} ticks/s`];
  if (endTick === null) {
    parts.push('Ctrl-C ends it');
  } else {
    const share = endTick === firstTick ? 1 : (tick - firstTick) / (endTick - firstTick);
    const bar = '█'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '░');
    parts.unshift(`${bar} ${Math.floor(share * 100)}%`, `${duration(rate > 0 ? (endTick - tick) / rate : 0)} left`);
  }
  return parts.join(' · ').slice(0, columns - 1);
}

/** Shown on a terminal only. */
export class ProgressBar implements Display {
  private readonly start: number = performance.now();
  private drawnAt = 0;

  constructor(private readonly goal: Goal) {}

  update(world: World): void {
    const now = performance.now();
    if (!process.stderr.isTTY || now - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = now;
    const line = progressLine(world, this.goal, (now - this.start) / 1000, process.stderr.columns || 80);
    process.stderr.write(`\r${line}${ERASE_TO_LINE_END}`);
  }

  finish(): void {
    if (process.stderr.isTTY) process.stderr.write(`\r${ERASE_TO_LINE_END}`);
  }
}
