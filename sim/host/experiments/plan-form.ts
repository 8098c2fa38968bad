// Converts between the Experiment view's form and a plan. The form is checked by the reader of plan files.

import { InputError } from '../../core/errors.ts';
import { readNumber } from '../../core/numbers.ts';
import type { ParamValue } from '../../core/params.ts';
import { TICKS } from '../../core/setup.ts';
import type { WorldKind } from '../../core/world.ts';
import { areEdits, changeWith, firstValuesOf, isPath } from '../../experiments/changes.ts';
import { firstTickOf, lastTickOf, type Measure, type Plan, type Start, type Varied } from '../../experiments/plan.ts';
import { isUnbrokenStretch } from '../../experiments/plan-file.ts';
import { planFrom } from '../../experiments/read-plan.ts';
import { domainOf } from '../../experiments/read-settings.ts';
import { countValues } from '../../experiments/values.ts';
import { kindNamed } from '../../worlds/registry.ts';
import { changeRowOf } from './change-rows.ts';
import {
  type ChangeRowValues,
  type FormValues,
  type HeldStart,
  isLeftOut,
  type MeasureRowValues,
  type SettingRowValues,
} from './messages.ts';

const unlessBlank = (text: string): string | undefined => text.trim() || undefined;

interface Settings {
  readonly params: Record<string, ParamValue>;
  /** As typed: the plan's reader counts the runs before it makes any values. */
  readonly vary: Record<string, string>;
}

/** By tick, with null for the start. */
function settingsByTick(kind: WorldKind, rows: readonly SettingRowValues[]): Map<number | null, Settings> {
  const byTick = new Map<number | null, Settings>();
  for (const { name, values, tick: typedTick } of rows) {
    const tick = unlessBlank(typedTick) ? readNumber(`The tick for ${name}`, typedTick, TICKS) : null;
    const settings = byTick.get(tick) ?? { params: {}, vary: {} };
    if (name in settings.params || name in settings.vary) throw new InputError(`${name} is given twice.`);
    const { count, expand } = countValues(domainOf(kind, name), values);
    if (count === 1 && name in kind.params) settings.params[name] = expand()[0];
    else settings.vary[name] = values;
    byTick.set(tick, settings);
  }
  return byTick;
}

function measuresJson(rows: readonly MeasureRowValues[]): object {
  const duplicate = rows.find(({ name }, index) => rows.findIndex((other) => other.name === name) < index);
  if (duplicate) throw new InputError(`Two measures are called ${duplicate.name}.`);
  return Object.fromEntries(
    rows.map(({ name, reduction, stat, per, comparison, threshold, from, to }) => [
      name,
      {
        [reduction]: stat,
        ...(reduction === 'first' && { [comparison]: threshold }),
        per: unlessBlank(per),
        from: unlessBlank(from),
        to: unlessBlank(to),
      },
    ]),
  );
}

function changeJson({ change, vary }: ChangeRowValues): object {
  const paths = Object.entries(vary).map(([name, values]) => [isPath(name) ? name : `params.${name}`, values]);
  return { ...change, vary: Object.fromEntries(paths) };
}

export function planOf(form: FormValues, heldStart: (held: HeldStart) => Start): Plan {
  const { basis } = form;
  const byTick = settingsByTick(kindNamed(basis.world), form.settings);
  const { params, vary } = byTick.get(null) ?? { params: {}, vary: {} };
  const json = {
    world: basis.world,
    from: basis.start && 'the chosen start',
    preset: 'preset' in vary ? null : basis.preset,
    size: 'size' in vary ? null : basis.size,
    ticks: form.ticks,
    seeds: form.seeds,
    params: Object.fromEntries(Object.entries({ ...basis.params, ...params }).filter(([name]) => !(name in vary))),
    vary,
    changes: [
      ...form.changes.filter((row) => !isLeftOut(form, row)).map(changeJson),
      ...[...byTick].filter(([tick]) => tick !== null).map(([tick, settings]) => ({ tick, ...settings })),
    ],
    measures: measuresJson(form.measures),
    stop: form.stop.map(({ stat, per, comparison, threshold }) => ({
      when: stat,
      per: unlessBlank(per),
      [comparison]: threshold,
    })),
    keep: { series: form.series, worlds: form.keepsWorlds },
  };
  return planFrom(json, () => heldStart(basis.start as HeldStart));
}

/** Pads 1.234 to 1.2340, since the reader refuses what could be a thousands separator. */
const typed = (value: ParamValue): string => String(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');

/** A single seed is written as a range, since a lone number would be read as a count. */
function typedSeeds(seeds: readonly number[]): string {
  if (!isUnbrokenStretch(seeds)) return seeds.join(', ');
  return seeds[0] === 1 ? String(seeds.length) : `${seeds[0]} to ${seeds.at(-1)}`;
}

function measureRowOf(plan: Plan, { name, reduction, stat, per, threshold, from, to }: Measure): MeasureRowValues {
  return {
    name,
    reduction,
    stat,
    per: per ?? '',
    comparison: threshold?.comparison ?? 'above',
    threshold: typed(threshold?.value ?? ''),
    from: from === firstTickOf(plan) ? '' : String(from),
    to: to === lastTickOf(plan) ? '' : String(to),
  };
}

const typedList = (values: ParamValue | Varied[string]): string => [values].flat().map(typed).join(', ');

function changeRowsOf({ world, changes }: Plan): ChangeRowValues[] {
  return changes.map((change) => {
    const vary = Object.entries(change.vary).map(([name, values]) => [name, typedList(values)]);
    return changeRowOf(kindNamed(world), changeWith(change, firstValuesOf(change)), Object.fromEntries(vary));
  });
}

export function formOf(plan: Plan, start: HeldStart | null): FormValues {
  const { world, preset, size, params, keep } = plan;
  const rows = (varied: Readonly<Record<string, ParamValue | Varied[string]>>, tick: string): SettingRowValues[] =>
    Object.entries(varied).map(([name, values]) => ({ name, values: typedList(values), tick }));
  // Otherwise their order matters, so they all stay in one list.
  const areRows = areEdits(plan.changes);
  return {
    basis: { world, start, preset, size, params },
    ticks: String(plan.ticks),
    seeds: typedSeeds(plan.seeds),
    settings: [
      ...rows(plan.vary, ''),
      ...(areRows ? plan.changes : []).flatMap((change) =>
        rows({ ...change.params, ...change.vary }, String(change.tick)),
      ),
    ],
    changes: areRows ? [] : changeRowsOf(plan),
    measures: plan.measures.map((measure) => measureRowOf(plan, measure)),
    stop: plan.stop.map(({ stat, per, threshold }) => ({
      stat,
      per: per ?? '',
      comparison: threshold.comparison,
      threshold: typed(threshold.value),
    })),
    series: keep.series ?? false,
    keepsWorlds: keep.worlds,
  };
}
