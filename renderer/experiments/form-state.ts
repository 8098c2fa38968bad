// The plan in the form. It is kept from one start to the next, and follows the open world until another plan is opened.

import type { Signal } from '@preact/signals';
import { strainStat } from '../../sim/core/strains/messages.ts';
import type {
  Basis,
  ChangeRowValues,
  FormValues,
  MeasureRowValues,
  SettingRowValues,
  StopRowValues,
} from '../../sim/host/experiments/messages.ts';
import { mainStatOf, type ParamSpec, type ParamValue, type WorldFacts } from '../../sim/host/messages.ts';
import { callSim } from '../connection.ts';
import { rememberedJson } from '../remembered.ts';
import { addRemoval } from '../removals.ts';
import { info, kind, status } from '../state.ts';
import { type Options, optionsOf } from '../ui/fields.tsx';
import { experiments, message } from './experiments-state.ts';

const DEFAULT_TICKS = 1000;
const DEFAULT_SEEDS = '5';
const SUGGESTED_PARAMS: readonly string[] = ['mutationRate', 'density'];

/** A start that the sim process held is gone once the app has quit. */
function restoredForm(found: unknown): FormValues | null {
  const { basis, ticks, seeds, settings, changes = [], measures, stop = [] } = Object(found);
  const isWhole =
    basis?.params &&
    [ticks, seeds].every((text) => typeof text === 'string') &&
    [settings, changes, measures, stop].every(Array.isArray);
  return isWhole ? { ...(found as FormValues), changes, stop, basis: { ...basis, start: null } } : null;
}

export const form: Signal<FormValues | null> = rememberedJson('experiment plan', restoredForm);

/** Whether the form holds typing that no file or experiment has. */
const isEdited = rememberedJson('experiment plan is edited', (found) => found === true);

/** A size that was typed no longer follows the open world's. */
const isSizeTyped = rememberedJson('experiment size is typed', (found) => found === true);

/** The form stops following the open world until a simulation other than this one opens. */
let pinnedDuring: number | undefined;

export function edit(changes: Partial<FormValues>): void {
  if (form.value) form.value = { ...form.value, ...changes };
  isEdited.value = true;
}

export function editSize(size: string): void {
  if (form.value) edit({ basis: { ...form.value.basis, size: size || null } });
  isSizeTyped.value = size !== '';
}

/** Call it once a file or an experiment has this plan. What was typed meanwhile still counts as edited. */
export function markStored(stored: FormValues): void {
  if (form.value === stored) isEdited.value = false;
}

/** Undo brings back a plan that was typed. */
function replaceForm(next: FormValues): void {
  // An experiment that failed may have stored no plan.
  const typed = (isEdited.value || experiments.value?.failure) && form.value;
  const wasSizeTyped = isSizeTyped.value;
  form.value = next;
  isEdited.value = false;
  isSizeTyped.value = false;
  if (!typed) return;
  addRemoval({
    dialog: 'experiment',
    text: 'Replaced the plan that you had typed.',
    undo() {
      pin(typed);
      isEdited.value = true;
      isSizeTyped.value = wasSizeTyped;
    },
  });
}

/** With null, the row is removed. It can be brought back into any plan for the same kind of world. */
export function changeRow<List extends 'settings' | 'changes' | 'measures' | 'stop'>(
  list: List,
  index: number,
  row: FormValues[List][number] | null,
): void {
  const rows = (): readonly FormValues[List][number][] => form.value?.[list] ?? [];
  const removed = rows()[index];
  const world = form.value?.basis.world;
  edit({ [list]: row ? rows().with(index, row) : rows().toSpliced(index, 1) });
  if (row) return;
  addRemoval({
    dialog: 'experiment',
    text: `Removed the row “${'title' in removed ? removed.title : 'name' in removed ? removed.name : 'Stop early'}” from the plan.`,
    undo() {
      if (form.value?.basis.world === world) edit({ [list]: rows().toSpliced(index, 0, removed) });
      else message.value = { tone: 'error', text: 'That row was part of a plan for another kind of world.' };
    },
  });
}

/** Keeps the plan from following the world that is open now. */
export function pin(replacement?: FormValues | null): void {
  if (replacement) replaceForm(replacement);
  pinnedDuring = info.value?.sim;
}

function valuesAround(spec: ParamSpec, value: ParamValue): readonly ParamValue[] {
  if (spec.type === 'boolean') return [false, true];
  if (spec.type === 'choice') return spec.choices;
  if (spec.type === 'text') return [value];
  const middle = Number(value) || (spec.type === 'integer' ? 2 : spec.max / 4);
  const tidy = (each: number): number => (spec.type === 'integer' ? Math.round(each) : Number(each.toPrecision(3)));
  const around = [Number(value) / 2, middle, middle * (spec.followsSize ? 0.75 : 2)];
  return [...new Set(around.map((each) => Math.max(spec.min, Math.min(spec.max, tidy(each)))))].sort((a, b) => a - b);
}

/** A new row, filled with starting values. */
export function settingFor(facts: WorldFacts, name: string): SettingRowValues {
  const spec = facts.params[name];
  const { width, height } = facts.defaultSize;
  const now = kind.value === facts ? status.peek()?.params[name] : undefined;
  const others = name === 'preset' ? facts.presets.map((each) => each.name) : [`${width}x${height}`];
  return { name, values: (spec ? valuesAround(spec, now ?? spec.default) : others).join(', '), tick: '' };
}

export function nextSetting(
  facts: WorldFacts,
  settings: readonly SettingRowValues[],
  isNew: boolean,
): SettingRowValues {
  const names = [...SUGGESTED_PARAMS, ...Object.keys(facts.params)].filter(
    (name) => name in facts.params && (isNew || !facts.params[name].fixed),
  );
  return settingFor(facts, names.find((name) => settings.every((each) => each.name !== name)) ?? names[0]);
}

export function nextMeasure(facts: WorldFacts, measures: readonly MeasureRowValues[]): MeasureRowValues {
  let number = measures.length + 1;
  while (measures.some(({ name }) => name === `Measure ${number}`)) number++;
  const { start, preset = null, params } = form.value?.basis ?? {};
  const blanks = { per: '', threshold: '0', from: '', to: '' };
  return {
    name: `Measure ${number}`,
    reduction: 'mean',
    stat: mainStatOf(facts, preset, { ...(start?.isOpenWorld ? status.value?.params : {}), ...params }),
    comparison: 'above',
    ...blanks,
  };
}

/** Those of the start, and those that are released. */
function strainsIn({ basis, changes }: FormValues): string[] {
  return [
    ...new Set([...(basis.start?.strains ?? []), ...changes.flatMap(({ change }) => change.release?.strain ?? [])]),
  ];
}

/** What a measure can count. */
export function statOptions(facts: WorldFacts): Options {
  const strains = form.value ? strainsIn(form.value) : [];
  return [...strains.map((name) => [strainStat(name), `Strain ${name}`] as const), ...optionsOf(facts.stats)];
}

export function nextStopRule(facts: WorldFacts, rules: readonly StopRowValues[]): StopRowValues {
  const stats = statOptions(facts).map(([stat]) => stat);
  const stat = stats.find((each) => rules.every((rule) => rule.stat !== each)) ?? stats[0];
  return { stat, per: '', comparison: 'atMost', threshold: '0' };
}

/** Follows the open world's calendar. A change that was varied in the form stays so, and one that was removed stays out. */
function changesUnder({ calendar = [] }: Basis, { basis, changes }: FormValues): ChangeRowValues[] {
  const bySource = (rows: readonly ChangeRowValues[]): Map<string | null, ChangeRowValues[]> =>
    Map.groupBy(rows, ({ source }) => source);
  const seen = bySource(basis.calendar ?? []);
  const kept = bySource(changes);
  const followed = calendar.flatMap((row) => {
    if (!seen.get(row.source)?.shift()) return row;
    const old = kept.get(row.source)?.shift();
    return old ? { ...row, vary: old.vary } : [];
  });
  return [...followed, ...(kept.get(null) ?? [])];
}

/** What is varied and measured stays, where the open world is of the same kind. */
export async function baseOnOpenWorld(isNow: boolean): Promise<void> {
  const facts = kind.value;
  if (!facts) return;
  const basis = await callSim('experimentBasis', { isNow });
  const ticks = String(facts.experimentTicks ?? DEFAULT_TICKS);
  const fresh = { ticks, seeds: DEFAULT_SEEDS, measures: [], stop: [], series: true, keepsWorlds: false };
  if (form.value?.basis.world === basis.world) {
    if (isNow) isSizeTyped.value = false;
    const { size } = isSizeTyped.value ? form.value.basis : basis;
    form.value = { ...form.value, basis: { ...basis, size }, changes: changesUnder(basis, form.value) };
  } else replaceForm({ ...fresh, settings: [nextSetting(facts, [], !isNow)], changes: basis.calendar ?? [], basis });
  pinnedDuring = isNow ? info.value?.sim : undefined;
}

export async function followOpenWorld(): Promise<void> {
  if (pinnedDuring !== info.value?.sim) await baseOnOpenWorld(false);
}
