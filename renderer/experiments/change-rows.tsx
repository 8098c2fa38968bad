// The cards for a plan's changes. Each of a change's numbers can be varied.
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { type ChangeRowValues, type FormValues, isLeftOut } from '../../sim/host/experiments/messages.ts';
import { counted } from '../format.ts';
import { Button } from '../ui/buttons.tsx';
import { Select, TextField } from '../ui/fields.tsx';
import { RemoveButton } from '../ui/remove-button.tsx';
import { changeRow } from './form-state.ts';

const MOST_SHOWN = 100;

interface CardProps {
  readonly row: ChangeRowValues;
  /** As errors count it. Null for one that is left out. */
  readonly number: number | null;
  onChange(row: ChangeRowValues | null): void;
}

function ChangeCard({ row, number, onChange }: CardProps): JSX.Element {
  const { title, numbers, vary } = row;
  const fixed = numbers.filter(({ name }) => !(name in vary));
  const setValues = (name: string, values: string): void => onChange({ ...row, vary: { ...vary, [name]: values } });
  const stopVarying = (name: string): void =>
    onChange({ ...row, vary: Object.fromEntries(Object.entries(vary).filter(([each]) => each !== name)) });
  return (
    <fieldset class="plan-row" aria-label={number ? `Change ${number}` : title}>
      <div class="head change">
        <b>{number ? `${number}. ${title}` : title}</b>
        <RemoveButton icon={X} hint="Remove" onRemove={() => onChange(null)} />
      </div>
      <p class="help">
        {fixed.map(({ label, value }) => `${label} ${value}`).join(' · ')}
        {number === null && '. It is left out, since the runs end before it.'}
      </p>
      {numbers
        .filter(({ name }) => name in vary)
        .map(({ name, label }) => (
          <div key={name} class="head varying">
            <TextField label={label} value={vary[name]} onChange={(values) => setValues(name, values)} />
            <Button icon={X} hint={`Stop varying: ${label}`} onClick={() => stopVarying(name)} />
          </div>
        ))}
      {number !== null && fixed.length > 0 && (
        <Select
          label="Vary a number of this change"
          isBare
          value=""
          options={[['', 'Vary…'], ...fixed.map(({ name, label }) => [name, label] as const)]}
          onChange={(name) => setValues(name, fixed.find((each) => each.name === name)?.value ?? '')}
        />
      )}
    </fieldset>
  );
}

export function ChangeCards({ form }: { readonly form: FormValues }): JSX.Element | null {
  const { changes } = form;
  if (changes.length === 0) return null;
  let made = 0;
  return (
    <section>
      <h2>Planned changes</h2>
      {changes.slice(0, MOST_SHOWN).map((row, index) => (
        <ChangeCard
          key={index}
          row={row}
          number={isLeftOut(form, row) ? null : ++made}
          onChange={(next) => changeRow('changes', index, next)}
        />
      ))}
      {changes.length > MOST_SHOWN && (
        <p class="help">And {counted(changes.length - MOST_SHOWN, 'more change')}, which a saved plan lists.</p>
      )}
    </section>
  );
}
