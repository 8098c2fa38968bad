import { formatDuration } from '../core/words.ts';
import { printable } from './print.ts';

const BAR_CELLS = 20;
const REDRAW_MS = 100;
export const ERASE_TO_LINE_END = '\x1b[K';

export const progressBar = (share: number): string =>
  `${'█'.repeat(Math.round(share * BAR_CELLS)).padEnd(BAR_CELLS, '░')} ${Math.floor(share * 100)}%`;

/** The bar, with the time left at the pace so far. */
export const barLine = (share: number, seconds: number): string =>
  share > 0 ? `${progressBar(share)} · ${formatDuration((seconds * (1 - share)) / share)} left` : progressBar(0);

/** One line on standard error that is written over, on a terminal only. */
export class StatusLine {
  private readonly start: number = performance.now();
  private drawnAt = 0;

  /** `line` is called only when it is time to draw, with the seconds since the start. */
  show(line: (seconds: number) => string): void {
    const now = performance.now();
    if (!process.stderr.isTTY || now - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = now;
    const text = printable(line((now - this.start) / 1000)).slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(`\r${text}${ERASE_TO_LINE_END}`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write(`\r${ERASE_TO_LINE_END}`);
  }
}
