// Checks the changes of a scene, a snapshot or an edit.
import * as z from 'zod/mini';
import { InputError } from '../errors.ts';
import type { ListSpec } from '../lists.ts';
import { formatCount } from '../numbers.ts';
import { checkFixedChoices, checkTogether, type Params, type ParamTable, readParams } from '../params.ts';
import { entry, isRecord, refusing, shortText, wholeNumber } from '../scene-lists.ts';
import { type Setup, TICKS } from '../state.ts';
import { sum } from '../sums.ts';
import { allOf, anyOf } from '../words.ts';
import {
  areaOf,
  CELL_CHANGE_NAMES,
  type CellChanges,
  type Change,
  type FoundGround,
  isUnderWay,
  LONGEST_NAME,
  MOST_CHANGES,
  spanOf,
} from './messages.ts';

/** The checks for the cell changes that a world has. */
export type CellChangeForms = { readonly [Name in keyof CellChanges]?: z.ZodMiniType<CellChanges[Name]> } & {
  readonly found?: z.ZodMiniType<FoundGround>;
};

/** The ground that is to be put back is kept in the calendar, and so in each snapshot. */
const MOST_CELLS_LASTING = 2048 * 2048;
const EFFECTS = ['params', ...CELL_CHANGE_NAMES] as const;

function paramsForm(table: ParamTable, setup: Setup): z.ZodMiniType<Params> {
  return refusing((given: unknown) => {
    if (!isRecord(given) || Object.keys(given).length === 0) {
      throw new InputError('It must be an object that names at least one parameter.');
    }
    const params = readParams(table, given);
    const fixed = Object.keys(params).find((name) => table[name].fixed);
    if (fixed) throw new InputError(`${fixed} is chosen when a world is made, and cannot change while it runs.`);
    checkFixedChoices(table, setup.params, params);
    checkTogether(table, { ...setup.params, ...params });
    return params;
  });
}

function checkSpan(change: Change): void {
  const { params, ground, over, lasts, every } = change;
  if (over !== undefined) {
    if (!params) throw new InputError('over needs params: only parameters can change gradually.');
    const other = Object.keys(params).find((name) => typeof params[name] !== 'number');
    if (other) throw new InputError(`${other} is not a number, so it cannot change over a stretch of ticks.`);
    if (lasts !== undefined && lasts < over) throw new InputError('lasts must be at least as long as the ramp.');
  }
  if (lasts !== undefined && !params && !ground) {
    throw new InputError('lasts needs params or ground: nothing else can be taken back.');
  }
  if (every !== undefined && every < spanOf(change)) {
    throw new InputError(
      `every must be at least ${formatCount(spanOf(change))}, or it would begin again before its end.`,
    );
  }
}

function checkUnderWay(change: Change, now: number): void {
  const { tick, params = {}, from, ground, found } = change;
  if (tick > now || tick + spanOf(change) <= now || (found && !ground)) {
    throw new InputError(`${from ? 'from' : 'found'} is only for a change that is under way.`);
  }
  if (from && String(Object.keys(from).sort()) !== String(Object.keys(params).sort())) {
    throw new InputError('from must name the same parameters as params.');
  }
}

/** A change that repeats from an earlier tick is moved on to its next time. */
function withTimeChecked(change: Change, now: number): Change {
  const { tick, every, until } = change;
  if (until !== undefined && every === undefined) throw new InputError('until needs every.');
  if (until !== undefined && until < tick) throw new InputError(`until is before its tick, ${formatCount(tick)}.`);
  if (isUnderWay(change)) checkUnderWay(change, now);
  if (tick >= now || isUnderWay(change)) return change;
  const next = every === undefined ? Number.POSITIVE_INFINITY : tick + every * Math.ceil((now - tick) / every);
  if (next <= (until ?? TICKS.max)) return { ...change, tick: next };
  throw new InputError(`Its time has passed: the world is at tick ${formatCount(now)}.`);
}

/** A disc counts as the square around it. */
function cellsOf(change: Change, world: Setup): number {
  const area = areaOf(change) ?? world;
  if (!('radius' in area)) return area.width * area.height;
  return Math.min(2 * area.radius + 1, world.width) * Math.min(2 * area.radius + 1, world.height);
}

export function checkCalendar(changes: readonly Change[], setup: Setup): void {
  if (changes.length > MOST_CHANGES) {
    throw new InputError(`A calendar holds ${formatCount(MOST_CHANGES)} changes at most.`);
  }
  const cells = sum(changes.map((change) => (change.ground && change.lasts ? cellsOf(change, setup) : 0)));
  if (cells <= MOST_CELLS_LASTING) return;
  throw new InputError(
    `The changes of ground that last for a while cover ${formatCount(cells)} cells, and ${formatCount(MOST_CELLS_LASTING)} is the most.`,
  );
}

/** The row `changes` of a world's table of lists. */
export function changeList(table: ParamTable, cellForms: (setup: Setup) => CellChangeForms = () => ({})): ListSpec {
  const item = (setup: Setup): z.ZodMiniType => {
    const forms = cellForms(setup);
    const lacking = z.never({ error: ' cannot be made in this world, where only params can change.' });
    const tick = wholeNumber(TICKS.min, TICKS.max);
    const interval = z.optional(wholeNumber(1, TICKS.max));
    const params = z.optional(paramsForm(table, setup));
    const fields = entry({
      tick,
      every: interval,
      until: z.optional(tick),
      name: z.optional(shortText(LONGEST_NAME)),
      params,
      over: interval,
      lasts: interval,
      from: params,
      found: z.optional(forms.found ?? lacking),
      ...Object.fromEntries(CELL_CHANGE_NAMES.map((name) => [name, z.optional(forms[name] ?? lacking)])),
    });
    const checkWhole = (change: Change): Change => {
      const effects = EFFECTS.filter((name) => change[name] !== undefined);
      if (effects.length === 0)
        throw new InputError(`It needs ${anyOf(EFFECTS.filter((name) => name === 'params' || forms[name]))}.`);
      if (effects.length > 1) throw new InputError(`It has ${allOf(effects)}. Make each a change of its own.`);
      checkSpan(change);
      return withTimeChecked(change, setup.tick);
    };
    return z.pipe(fields, refusing(checkWhole));
  };
  return { maxLength: MOST_CHANGES, item, checkTogether: checkCalendar };
}
