// A change as its form holds it: as typed, and with shares in per cent.
import { type Area, areaOf, type CellChanges, type Change } from '../../sim/core/changes/messages.ts';
import type { Params, Size } from '../../sim/host/messages.ts';

export type Effect = 'params' | 'kill' | 'release' | 'dim' | 'ground' | 'wall' | 'water' | 'clear';
export type Place = 'everywhere' | 'box' | 'disc' | 'random';

/** The text fields, with their labels. */
export const LABELS = {
  name: 'Name',
  tick: 'At tick',
  every: 'Repeat every',
  until: 'Until tick',
  over: 'Ramp over (ticks)',
  lasts: 'Go back after (ticks)',
  killed: 'Per cent killed',
  count: 'How many',
  kept: 'Per cent of light left',
  value: 'New ground',
  x: 'Column',
  y: 'Row',
  width: 'Width',
  height: 'Height',
  radius: 'Radius',
} as const;
export type TextName = keyof typeof LABELS;

export interface Draft extends Readonly<Record<TextName, string>> {
  /** The change whose place it is to take. */
  readonly replaces?: Change;
  readonly effect: Effect;
  readonly place: Place;
  readonly params: Params;
  readonly trade: string;
  readonly release?: Pick<CellChanges['release'], 'genome' | 'strain'>;
}

export const canLast = (effect: Effect): boolean => effect === 'params' || effect === 'dim' || effect === 'ground';

function effectOf({ kill, release, ground, wall }: Change): Effect {
  if (ground) return ground.value === undefined ? 'dim' : 'ground';
  if (wall) return wall.on === false ? 'clear' : wall.water ? 'water' : 'wall';
  return kill ? 'kill' : release ? 'release' : 'params';
}

function placeOf(area: Area | undefined): Place {
  if (!area) return 'everywhere';
  return 'width' in area ? 'box' : area.x === undefined ? 'random' : 'disc';
}

export const textsOf = <Name extends string>(numbers: Readonly<Record<Name, number>>): Record<Name, string> =>
  Object.fromEntries(Object.entries(numbers).map(([name, value]) => [name, String(value)])) as Record<Name, string>;

const percentOf = (share: number): string => String(Number((100 * share).toPrecision(12)));

/** The fields that the change has no use for get values to start from. */
export function draftOf(change: Change, world: Size): Draft {
  const { tick, name = '', params = {}, kill, release, ground } = change;
  const area = areaOf(change);
  const quarter = { width: Math.ceil(world.width / 4), height: Math.ceil(world.height / 4) };
  const usual = { x: world.width >> 1, y: world.height >> 1, ...quarter, radius: quarter.height };
  return {
    ...textsOf({ ...usual, ...area, tick, count: release?.count ?? 10, value: ground?.value ?? 50 }),
    name,
    every: String(change.every ?? ''),
    until: String(change.until ?? ''),
    over: String(change.over ?? ''),
    lasts: String(change.lasts ?? ''),
    killed: percentOf(kill?.share ?? 0.5),
    kept: percentOf(ground?.share ?? 0.2),
    effect: effectOf(change),
    place: placeOf(area),
    params,
    trade: kill?.trade ?? '',
    release: release && { genome: release.genome, strain: release.strain },
  };
}

/** What is no number stays as typed, for the sim to refuse by name. */
export function numberOf(text: string): number | string | undefined {
  const digits = text.trim().replace(/[,\s](?=\d{3}\b)/g, '');
  if (digits === '') return undefined;
  return Number.isFinite(Number(digits)) ? Number(digits) : text;
}

function shareOf(draft: Draft, name: 'killed' | 'kept'): number {
  const percent = numberOf(draft[name].replace('%', '').replace(',', '.'));
  if (typeof percent === 'number' && percent >= 0 && percent <= 100) return Number((percent / 100).toPrecision(12));
  throw new Error(`“${LABELS[name]}” must be a number from 0 to 100.`);
}

export const AREA_FIELDS: Readonly<Record<Place, readonly TextName[]>> = {
  everywhere: [],
  box: ['x', 'y', 'width', 'height'],
  disc: ['x', 'y', 'radius'],
  random: ['radius'],
};

const numbersOf = (draft: Draft, names: readonly TextName[]): Record<string, unknown> =>
  Object.fromEntries(names.map((name) => [name, numberOf(draft[name])]));

/** Null while a field holds no number. */
export function areaOfDraft(draft: Draft): Area | null {
  if (draft.effect === 'params' || draft.place === 'everywhere') return null;
  const area = numbersOf(draft, AREA_FIELDS[draft.place]);
  return Object.values(area).every((value) => typeof value === 'number') ? (area as unknown as Area) : null;
}

function effectFields(draft: Draft): object {
  const { effect, place, params, trade, release } = draft;
  if (effect === 'params') return { params, over: numberOf(draft.over) };
  const missing = AREA_FIELDS[place].find((name) => draft[name].trim() === '');
  if (missing) throw new Error(`“${LABELS[missing]}” is missing.`);
  const area = place === 'everywhere' ? undefined : numbersOf(draft, AREA_FIELDS[place]);
  if (effect === 'kill') return { kill: { share: shareOf(draft, 'killed'), trade: trade || undefined, area } };
  if (effect === 'release') return { release: { ...release, count: numberOf(draft.count), area } };
  if (effect === 'dim') return { ground: { share: shareOf(draft, 'kept'), area } };
  if (effect === 'ground') return { ground: { value: numberOf(draft.value), area } };
  return { wall: { ...{ wall: {}, water: { water: true }, clear: { on: false } }[effect], area } };
}

/** For the sim to check. */
export function changeOfDraft(draft: Draft): unknown {
  const change = {
    ...numbersOf(draft, draft.every.trim() === '' ? ['tick'] : ['tick', 'every', 'until']),
    name: draft.name.trim() || undefined,
    lasts: canLast(draft.effect) ? numberOf(draft.lasts) : undefined,
    ...effectFields(draft),
  };
  // Leaves out what is undefined.
  return JSON.parse(JSON.stringify(change));
}

/** The sim names a fault by its path in a scene, and the form by the label of its field. */
export function inFormWords(
  message: string,
  paramLabels: Readonly<Record<string, { readonly label: string }>>,
): string {
  const labelOf = (name: string): string | undefined => paramLabels[name]?.label ?? LABELS[name as TextName];
  return message
    .replace(/^changes\[\d+\][\w.]*: /, '')
    .replace(/^(?:changes\[\d+\][\w.]*\.)?([a-z]\w*)(?= )/, (whole, name) =>
      labelOf(name) ? `“${labelOf(name)}”` : whole,
    );
}
