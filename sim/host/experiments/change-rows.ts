// The changes of a plan or a calendar, as the form shows them.
import { asPlanned, CELL_CHANGE_NAMES, type Change } from '../../core/changes/messages.ts';
import { canonicalJson } from '../../core/lists.ts';
import { isRecord } from '../../core/scene-lists.ts';
import type { WorldFacts } from '../../core/world.ts';
import type { ChangeRowValues } from './messages.ts';

const EFFECT_WORDS = { kill: 'Kill', release: 'Release', ground: 'Set the ground', wall: 'Build a wall' } as const;
const NUMBER_WORDS: Readonly<Record<string, string>> = {
  tick: 'Tick',
  every: 'Ticks between',
  until: 'Last tick',
  over: 'Ticks taken',
  lasts: 'Ticks until it goes back',
  'kill.share': 'Share killed',
  'release.count': 'Number released',
  'ground.value': 'Ground',
  'ground.share': 'Share of the ground left',
};

/** `name` is a parameter's, or the path of a number in a change. */
export function labelOfNumber({ params }: WorldFacts, name: string): string {
  const [, holder, key] = name.split('.');
  return params[name]?.label ?? NUMBER_WORDS[name] ?? (holder === 'genome' ? `Gene ${key}` : `Area ${key}`);
}

function titleOf({ params: table }: WorldFacts, change: Change): string {
  const { name, params = {}, kill, release, wall } = change;
  const effect = CELL_CHANGE_NAMES.find((each) => change[each]);
  if (name) return name;
  if (!effect)
    return `Set ${Object.keys(params)
      .map((each) => table[each].label)
      .join(', ')}`;
  if (wall?.on === false) return 'Clear walls and water';
  if (wall?.water) return 'Flood';
  if (kill?.trade) return `Kill ${kill.trade}s`;
  return release?.strain ? `Release ${release.strain}` : EFFECT_WORDS[effect];
}

function numbersIn(holder: unknown, path: string): [string, unknown][] {
  if (typeof holder === 'number') return [[path, holder]];
  if (!isRecord(holder)) return [];
  return Object.entries(holder).flatMap(([key, value]) => numbersIn(value, path ? `${path}.${key}` : key));
}

export function changeRowOf(kind: WorldFacts, change: Change, vary: ChangeRowValues['vary']): ChangeRowValues {
  const { params = {}, ...rest } = asPlanned(change);
  const values = { ...Object.fromEntries(numbersIn(rest, '')), ...params };
  // Genes are too many to list, unless they are varied.
  const numbers = Object.keys({ ...values, ...vary }).map((name) => ({
    name,
    label: labelOfNumber(kind, name),
    value: String(values[name] ?? change.release?.genome[Number(name.split('.')[2])]),
  }));
  return { title: titleOf(kind, change), change, numbers, vary, source: null };
}

export const calendarRowsOf = (kind: WorldFacts, changes: readonly Change[]): ChangeRowValues[] =>
  changes.map((change) => ({ ...changeRowOf(kind, change, {}), source: canonicalJson(change) }));
