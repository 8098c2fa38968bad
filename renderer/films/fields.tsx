// The controls that the dialogs for pictures and films share.

import type { JSX } from 'preact';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { type ShotRequest, stylesOf } from '../../sim/pictures/messages.ts';
import { counted } from '../format.ts';
import { colouring, palette, styleName } from '../state.ts';
import { type Options, optionsOf, Select } from '../ui/fields.tsx';

export type Subject = 'view' | 'world';

export const SUBJECTS: readonly (readonly [Subject, string])[] = [
  ['world', 'The whole world'],
  ['view', 'The view'],
];

const SCALES: Options = [
  ['', 'Automatic'],
  ...[16, 8, 4, 2].map((cells) => [String(1 / cells), `1/${cells} pixel`] as const),
  ...[1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48, 64].map(
    (scale) => [String(scale), counted(scale, 'pixel')] as const,
  ),
];

/** As the stage is drawn now. */
export function lookOfStage(kind: WorldFacts): ShotRequest {
  const style = kind.styles?.find(({ name }) => name === styleName.peek()) ?? stylesOf(kind)[0];
  return { colouring: colouring.peek()?.name, style: style.name, palette: palette.peek() };
}

interface LookProps {
  readonly kind: WorldFacts;
  readonly look: ShotRequest;
  onChange(look: ShotRequest): void;
}

export function LookFields({ kind, look, onChange }: LookProps): JSX.Element {
  return (
    <>
      <Select
        label="Colouring"
        options={optionsOf(kind.colourings)}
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
          options={optionsOf(stylesOf(kind))}
          value={look.style}
          onChange={(style) => onChange({ ...look, style })}
        />
      </div>
    </>
  );
}
