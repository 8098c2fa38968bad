// Checks the changes of a scene, a snapshot or an edit.
import * as z from 'zod/mini';
import { InputError } from '../errors.ts';
import type { ListSpec } from '../lists.ts';
import { formatCount } from '../numbers.ts';
import { checkTogether, type Params, type ParamTable, readParams } from '../params.ts';
import { entry, isRecord, refusing, shortText, wholeNumber } from '../scene-lists.ts';
import { type Setup, TICKS } from '../state.ts';
import { allOf, anyOf } from '../words.ts';
import { CELL_CHANGE_NAMES, type CellChanges, type Change, MOST_CHANGES } from './messages.ts';

/** The checks for the cell changes that a world has. */
export type CellChangeForms = { readonly [Name in keyof CellChanges]?: z.ZodMiniType<CellChanges[Name]> };

export const LONGEST_NAME = 60;
const EFFECTS = ['params', ...CELL_CHANGE_NAMES] as const;

function paramsForm(table: ParamTable, setup: Setup): z.ZodMiniType<Params> {
  return refusing((given: unknown) => {
    if (!isRecord(given) || Object.keys(given).length === 0) {
      throw new InputError('It must be an object that names at least one parameter.');
    }
    const params = readParams(table, given);
    const fixed = Object.keys(params).find((name) => table[name].fixed);
    if (fixed) throw new InputError(`${fixed} is chosen when a world is made, and cannot change while it runs.`);
    checkTogether(table, { ...setup.params, ...params });
    return params;
  });
}

function checkRamp({ params, over, from, every }: Change): void {
  if (over === undefined) {
    if (from) throw new InputError('from is only for a ramp that is under way, and needs over.');
    return;
  }
  if (!params) throw new InputError('over needs params: only parameters can change gradually.');
  const other = Object.keys(params).find((name) => typeof params[name] !== 'number');
  if (other) throw new InputError(`${other} is not a number, so it cannot change over a stretch of ticks.`);
  if (every !== undefined && every < over)
    throw new InputError('every must be at least over, or the ramps would overlap.');
  if (from && (every !== undefined || String(Object.keys(from).sort()) !== String(Object.keys(params).sort()))) {
    throw new InputError('from must name the same parameters as params, in a change that does not repeat.');
  }
}

/** A change that repeats from an earlier tick is moved on to its next time. */
function withTimeChecked(change: Change, now: number): Change {
  const { tick, every, until, over = 0, from } = change;
  if (until !== undefined && every === undefined) throw new InputError('until needs every.');
  if (until !== undefined && until < tick) throw new InputError(`until is before its tick, ${formatCount(tick)}.`);
  if (from && tick > now) throw new InputError('from is only for a ramp that is under way.');
  if (tick >= now || (from && tick + over > now)) return change;
  const next = every === undefined ? Number.POSITIVE_INFINITY : tick + every * Math.ceil((now - tick) / every);
  if (next <= (until ?? TICKS.max)) return { ...change, tick: next };
  throw new InputError(`Its time has passed: the world is at tick ${formatCount(now)}.`);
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
      from: params,
      ...Object.fromEntries(CELL_CHANGE_NAMES.map((name) => [name, z.optional(forms[name] ?? lacking)])),
    });
    const checkWhole = (change: Change): Change => {
      const effects = EFFECTS.filter((name) => change[name] !== undefined);
      if (effects.length === 0) throw new InputError(`It needs ${anyOf(['params', ...Object.keys(forms)])}.`);
      if (effects.length > 1) throw new InputError(`It has ${allOf(effects)}. Make each a change of its own.`);
      checkRamp(change);
      return withTimeChecked(change, setup.tick);
    };
    return z.pipe(fields, refusing(checkWhole));
  };
  return { maxLength: MOST_CHANGES, item };
}
