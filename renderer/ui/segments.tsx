import type { JSX } from 'preact';

interface SegmentsProps<Value> {
  readonly label: string;
  readonly choices: readonly (readonly [value: Value, text: string])[];
  readonly value: Value;
  onChange(value: Value): void;
}

export function Segments<Value>({ label, choices, value, onChange }: SegmentsProps<Value>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label} title={label}>
      {choices.map(([choice, text]) => (
        <button type="button" key={text} aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
