import type { JSX } from 'preact';

export type Options = readonly (readonly [value: string, label: string])[];

interface FieldProps {
  readonly label: string;
  /** The label is then only read out. */
  readonly isBare?: boolean;
  readonly hint?: string;
  readonly value: string;
  readonly disabled?: boolean;
  onChange(value: string): void;
}

export function TextField(props: FieldProps & { readonly placeholder?: string }): JSX.Element {
  const { label, isBare, hint, onChange, ...rest } = props;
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

export function Choice(props: FieldProps & { readonly options: Options }): JSX.Element {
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

export function Check(props: {
  label: string;
  hint: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}): JSX.Element {
  return (
    <label class="check" title={props.hint}>
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
