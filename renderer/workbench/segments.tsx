import type { JSX } from 'preact';

interface SegmentsProps<Name extends string> {
  readonly label: string;
  /** The text of each. */
  readonly options: Readonly<Record<Name, string>>;
  readonly chosen: { value: Name };
}

export function Segments<Name extends string>({ label, options, chosen }: SegmentsProps<Name>): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {(Object.keys(options) as Name[]).map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === chosen.value}
          onClick={() => {
            chosen.value = name;
          }}
        >
          {options[name]}
        </button>
      ))}
    </fieldset>
  );
}
