import { formatCount } from '../core/numbers.ts';
import type { World } from '../core/world.ts';
import { barLine, StatusLine } from './status-line.ts';

export interface Display {
  /** The ticks a second at which it can be followed, where it is meant to show every one. */
  paceFor?(world: World): number | null;
  update(world: World): void;
  finish(world: World): void;
}

export interface Goal {
  readonly firstTick: number;
  /** Null for a run that goes on until it is stopped. */
  readonly endTick: number | null;
}

/** One line on how far a run has come. */
export function progressLine(world: World, { firstTick, endTick }: Goal, seconds: number): string {
  const { tick } = world.setup;
  const rate = (tick - firstTick) / Math.max(seconds, 0.001);
  const life = world.ending()?.text ?? `${formatCount(world.stats().population)} ${world.kind.creature}s`;
  const parts = [`tick ${formatCount(tick)}`, life, `${formatCount(Math.round(rate))} ticks/s`];
  if (endTick === null) parts.push('Ctrl-C ends it');
  else parts.unshift(barLine(endTick === firstTick ? 1 : (tick - firstTick) / (endTick - firstTick), seconds));
  return parts.join(' · ');
}

/** Shown on a terminal only. */
export class ProgressBar implements Display {
  private readonly line: StatusLine = new StatusLine();

  constructor(private readonly goal: Goal) {}

  update(world: World): void {
    this.line.show((seconds) => progressLine(world, this.goal, seconds));
  }

  finish(): void {
    this.line.clear();
  }
}
