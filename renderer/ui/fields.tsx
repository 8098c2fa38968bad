// Labelled controls for forms.
import type { JSX } from 'preact';

export type Options = readonly (readonly [value: string, label: string])[];

export const optionsOf = (items: readonly { readonly name: string; readonly label: string }[]): Options =>
  items.map(({ name, label }) => [name, label]);

interface FieldProps {
  readonly label: string;
  /** Hides the label from all but screen readers. */
  readonly isBare?: boolean;
  readonly hint?: string;
  readonly value: string | undefined;
  readonly disabled?: boolean;
  onChange(value: string): void;
}

interface TextProps extends FieldProps {
  readonly placeholder?: string;
  readonly inputMode?: 'numeric';
  readonly maxLength?: number;
  readonly autofocus?: boolean;
  /** The id of a `datalist` of suggestions. */
  readonly list?: string;
}

export function TextField({ label, isBare, hint, onChange, ...rest }: TextProps): JSX.Element {
  return (
    <label class="stacked" title={hint}>
      {!isBare && label}
      <input
        type="text"
        aria-label={label}
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        {...rest}
      />
    </label>
  );
}

export function Select(props: FieldProps & { readonly options: Options }): JSX.Element {
  const { label, isBare, hint, options, onChange, ...rest } = props;
  return (
    <label class="stacked" title={hint}>
      {!isBare && label}
      <select aria-label={label} onChange={({ currentTarget }) => onChange(currentTarget.value)} {...rest}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  readonly label: string;
  readonly hint?: string;
  /** Stands under the label. */
  readonly help?: string;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Check({ label, hint, help, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class={help ? 'check whole-row' : 'check'} title={hint}>
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>
        {label}
        {help && <span class="help">{help}</span>}
      </span>
    </label>
  );
}
