// Turns a pattern into a stamp.
import { InputError } from '../../../core/errors.ts';
import { formatCount } from '../../../core/numbers.ts';
import type { Shelf, Stamp } from '../messages.ts';
import { LIFE_PARAMS } from '../params.ts';
import { writeRule } from '../rule.ts';
import { LIBRARY } from './library.ts';
import { type Pattern, readPattern } from './read.ts';
import { shifted } from './runs.ts';
import { encodeRuns } from './write.ts';

/** Each stamping is stored whole in the history. */
const MOST_RUNS = 500_000;
const MOST_SHOWN_RUNS = 4000;
const LONGEST_NAME = 80;

type Run = [x: number, y: number, length: number, state: number];

/** Life 1.05 and 1.06 list their cells in any order, and may list one twice. */
function inReadingOrder(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs.sort((a, b) => a[1] - b[1] || a[0] - b[0])) {
    const [x, y, length, state] = run;
    const last = joined.at(-1);
    if (last?.[1] === y && last[3] === state && x <= last[0] + last[2])
      last[2] = Math.max(last[2], x + length - last[0]);
    else joined.push(run);
  }
  return joined;
}

export const nameOf = ({ name }: Pattern, fallback: string): string => (name ?? fallback).slice(0, LONGEST_NAME);

/** `statesNow` is for a pattern that names no rule, and `name` for one that has none. */
export function stampOf(text: string, statesNow: number, name: string): Stamp {
  const pattern = readPattern(text);
  const states = pattern.rule?.states ?? statesNow;
  const { runs, box } = pattern.cells(states);
  const list: Run[] = [];
  shifted(runs, { x: -box.x, y: -box.y })((...run) => {
    if (list.push(run) <= MOST_RUNS) return;
    throw new InputError(
      `The pattern has more than ${formatCount(MOST_RUNS)} runs of cells, which is too many for a stamp. Open it as a file.`,
    );
  });
  if (list.length === 0) throw new InputError('The pattern has no live cells.');
  const joined = inReadingOrder(list);
  const rle = encodeRuns((visit) => {
    for (const run of joined) visit(...run);
  }, states);
  return {
    name: nameOf(pattern, name),
    help: pattern.notices.join(' '),
    rule: pattern.rule ? writeRule(pattern.rule) : null,
    states,
    rle,
    width: box.width,
    height: box.height,
    runs: joined.length > MOST_SHOWN_RUNS ? [] : joined.flatMap((run) => run.slice(0, 3)),
  };
}

export const shelves = (): Shelf[] =>
  Object.entries(LIBRARY).map(([label, entries]) => ({
    label,
    stamps: entries.map(([name, rle, help, rule = LIFE_PARAMS.rule.default]) => ({
      ...stampOf(rle, 2, name),
      help,
      rule,
    })),
  }));
