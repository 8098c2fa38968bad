import type { Status } from '../../../sim/host/messages.ts';
import { figure } from '../../format.ts';

/** A year runs from one midsummer to the next, so summer both starts and ends it. */
const SEASONS: readonly string[] = ['Summer', 'Autumn', 'Winter', 'Spring', 'Summer'];

/** The season and the year, or null where the sun is the same all year. */
export function dateOf({ tick, params }: Pick<Status, 'tick' | 'params'>): string | null {
  const year = Number(params.year);
  if (!year || !params.winter) return null;
  return `${SEASONS[Math.round((4 * (tick % year)) / year)]}, year ${figure(Math.floor(tick / year) + 1)}`;
}
