// The cards of the plan's form: one for each thing that is varied, each measure and each reason to stop.

import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  COMPARISON_WORDS,
  type MeasureRowValues,
  REDUCTION_WORDS,
  type SettingRowValues,
  type StopRowValues,
} from '../../sim/host/experiments/messages.ts';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { type Options, Select, TextField } from '../ui/fields.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { settingFor, statOptions } from './form-state.ts';

interface RowProps<Row> {
  readonly facts: WorldFacts;
  readonly row: Row;
  readonly number: number;
  /** With null, it is removed. */
  onChange(row: Row | null): void;
}

const VALUES_HINT = 'A list, such as 1, 2, 5, or a range: 0 to 60 by 20, or 0.01 to 1 in 5 log.';

export function SettingRow({ facts, row, number, onChange }: RowProps<SettingRowValues>): JSX.Element {
  const spec = facts.params[row.name];
  const names: Options = [
    ...Object.entries(facts.params).map(([name, { label }]) => [name, label] as const),
    ['preset', 'Preset'],
    ['size', 'Size'],
  ];
  return (
    <fieldset class="plan-row" aria-label={`Varied ${number}`}>
      <div class="head">
        <Select
          label="Parameter"
          isBare
          hint={spec?.help}
          value={row.name}
          options={names}
          onChange={(name) => onChange(settingFor(facts, name))}
        />
        <RemoveButton icon={X} hint="Remove" onRemove={() => onChange(null)} />
      </div>
      <div class="values">
        <TextField
          label="Values"
          hint={VALUES_HINT}
          value={row.values}
          onChange={(values) => onChange({ ...row, values })}
        />
        <TextField
          label="From tick"
          hint="The run takes on the value only once it has reached this tick."
          placeholder="start"
          value={row.tick}
          disabled={!spec || spec.fixed}
          onChange={(tick) => onChange({ ...row, tick })}
        />
      </div>
    </fieldset>
  );
}

/** Gives the properties of the field that edits one of a row's values. */
const binderFor =
  <Row extends Record<keyof Row, string>>(row: Row, onChange: (row: Row) => void) =>
  (key: keyof Row): { value: string; onChange(value: string): void } => ({
    value: row[key],
    onChange: (value) => onChange({ ...row, [key]: value }),
  });

export function MeasureRow({ facts, row, number, onChange }: RowProps<MeasureRowValues>): JSX.Element {
  const stats = statOptions(facts);
  const bound = binderFor(row, onChange);
  return (
    <fieldset class="plan-row" aria-label={`Measure ${number}`}>
      <div class="head">
        <TextField label="Name" isBare hint="The name of its column." {...bound('name')} />
        <RemoveButton icon={X} hint="Remove" onRemove={() => onChange(null)} />
      </div>
      <div class="pair">
        <Select label="Kind" isBare options={Object.entries(REDUCTION_WORDS)} {...bound('reduction')} />
        <Select label="Statistic" isBare options={stats} {...bound('stat')} />
        {row.reduction === 'first' && (
          <>
            <Select label="Comparison" isBare options={Object.entries(COMPARISON_WORDS)} {...bound('comparison')} />
            <TextField label="Threshold" isBare {...bound('threshold')} />
          </>
        )}
      </div>
      <div class="triple">
        <Select label="Divided by" options={[['', 'Nothing'], ...stats]} {...bound('per')} />
        <TextField label="From tick" placeholder="start" {...bound('from')} />
        <TextField label="To tick" placeholder="end" {...bound('to')} />
      </div>
    </fieldset>
  );
}

export function StopRow({ facts, row, number, onChange }: RowProps<StopRowValues>): JSX.Element {
  const stats = statOptions(facts);
  const bound = binderFor(row, onChange);
  return (
    <fieldset class="plan-row" aria-label={`Stop ${number}`}>
      <div class="head">
        <Select label="Statistic" isBare options={stats} {...bound('stat')} />
        <RemoveButton icon={X} hint="Remove" onRemove={() => onChange(null)} />
      </div>
      <div class="pair">
        <Select label="Comparison" isBare options={Object.entries(COMPARISON_WORDS)} {...bound('comparison')} />
        <TextField label="Threshold" isBare {...bound('threshold')} />
        <Select label="Divided by" options={[['', 'Nothing'], ...stats]} {...bound('per')} />
      </div>
    </fieldset>
  );
}
