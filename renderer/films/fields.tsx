// The controls that the dialogs for pictures and films share.
import type { JSX } from 'preact';
import { type ShotWish, stylesOf } from '../../sim/export/messages.ts';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { counted } from '../format.ts';
import { colouring, palette, styleName } from '../state.ts';

interface Option {
  readonly name: string;
  readonly label: string;
}

interface SelectProps {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: string | undefined;
  onChange(name: string): void;
}

function Select({ label, options, value, onChange }: SelectProps): JSX.Element {
  return (
    <label class="stacked">
      {label}
      <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map((option) => (
          <option key={option.name} value={option.name}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  readonly label: string;
  readonly help: string;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Check({ label, help, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check whole-row">
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>
        {label}
        <span class="help">{help}</span>
      </span>
    </label>
  );
}

export type Subject = 'view' | 'world';

export const SUBJECTS: readonly (readonly [Subject, string])[] = [
  ['world', 'The whole world'],
  ['view', 'The view'],
];

const SCALES: readonly Option[] = [
  { name: '', label: 'Automatic' },
  ...[16, 8, 4, 2].map((cells) => ({ name: String(1 / cells), label: `1/${cells} pixel` })),
  ...[1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48, 64].map((scale) => ({
    name: String(scale),
    label: counted(scale, 'pixel'),
  })),
];

/** As the stage is drawn now. */
export function lookOfStage(kind: WorldFacts): ShotWish {
  const style = kind.styles?.find(({ name }) => name === styleName.peek()) ?? stylesOf(kind)[0];
  return { colouring: colouring.peek()?.name, style: style.name, palette: palette.peek() };
}

interface LookProps {
  readonly kind: WorldFacts;
  readonly look: ShotWish;
  onChange(look: ShotWish): void;
}

export function LookFields({ kind, look, onChange }: LookProps): JSX.Element {
  return (
    <>
      <Select
        label="Colouring"
        options={kind.colourings}
        value={look.colouring}
        onChange={(name) => onChange({ ...look, colouring: name })}
      />
      <Select
        label="Cell size"
        options={SCALES}
        value={String(look.scale ?? '')}
        onChange={(name) => onChange({ ...look, scale: name === '' ? undefined : Number(name) })}
      />
      <div class="whole-row">
        <Select
          label="Style"
          options={stylesOf(kind)}
          value={look.style}
          onChange={(style) => onChange({ ...look, style })}
        />
      </div>
    </>
  );
}
