// Planned changes in words.
import { formatCount } from '../numbers.ts';
import type { Params, ParamTable } from '../params.ts';
import { allOf, counted } from '../words.ts';
import { areaOf, type Change, isUnderWay, spanOf } from './messages.ts';

export const exactPercent = (share: number): string => `${Number((100 * share).toPrecision(6))}%`;

/** Parameters that `ending` gives the same words share them. */
function listParams(table: ParamTable, params: Params, ending: (name: string) => string): string {
  const groups = [...Map.groupBy(Object.keys(params), ending)];
  return groups.map(([words, names]) => `${allOf(names.map((name) => `“${table[name].label}”`))} ${words}`).join(', ');
}

/** A move that takes `over` ticks has only begun. */
export function describeMove(table: ParamTable, from: Params, to: Params, over?: number): string {
  const moves = listParams(table, to, (name) => `from ${from[name]} to ${to[name]}`);
  return `${over === undefined ? 'changed' : 'began to change'} ${moves}`;
}

/** It follows what was done, and is empty for a change that takes no time. */
export function describeSpan({ over, lasts }: Change): string {
  if (over === undefined) return lasts === undefined ? '' : `, for ${counted(lasts, 'tick')}`;
  return `, over ${counted(over, 'tick')}${lasts === undefined ? '' : `, to go back after ${formatCount(lasts)}`}`;
}

function describeArea(change: Change): string {
  const area = areaOf(change);
  if (!area) return change.release ? 'at random places' : 'everywhere';
  if ('width' in area) return `in a box of ${area.width} × ${area.height} at (${area.x}, ${area.y})`;
  return `within ${counted(area.radius, 'cell')} of ${area.x === undefined ? 'a random place' : `(${area.x}, ${area.y})`}`;
}

function describeCellChange({ kill, release, ground, wall }: Change): string {
  if (kill) return `Kill ${kill.share === 1 ? 'all' : `${exactPercent(kill.share)} of the`} ${kill.trade ?? 'bot'}s`;
  if (release) return `Release ${counted(release.count, 'bot')}${release.strain ? ` of ${release.strain}` : ''}`;
  if (ground?.share !== undefined) return `Dim the ground to ${exactPercent(ground.share)}`;
  if (ground) return `Set the ground to ${ground.value}`;
  if (wall?.on === false) return 'Clear water and walls';
  return wall?.water ? 'Flood the land' : 'Build a wall';
}

/** What it is to do. */
export function describeEffect(table: ParamTable, change: Change): string {
  const { params } = change;
  const effect = params
    ? `Set ${listParams(table, params, (name) => `to ${params[name]}`)}`
    : `${describeCellChange(change)} ${describeArea(change)}`;
  return effect + describeSpan(change);
}

export function describeTime(change: Change): string {
  const { tick, every, until } = change;
  const start = isUnderWay(change)
    ? `under way until ${formatCount(tick + spanOf(change))}`
    : `tick ${formatCount(tick)}`;
  if (every === undefined) return start;
  return `${start}, then every ${formatCount(every)}${until === undefined ? '' : ` until ${formatCount(until)}`}`;
}
