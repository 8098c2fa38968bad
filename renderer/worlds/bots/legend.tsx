import type { JSX } from 'preact';
import { DrawingIcon } from '../../ui/drawing.tsx';
import { DRAWINGS } from './artwork.ts';

const MEANINGS: readonly (readonly [keyof typeof DRAWINGS, string])[] = [
  ['head', 'Head, energy'],
  ['leaf', 'Leaf'],
  ['muscle', 'Muscle'],
  ['jaw', 'Jaw'],
  ['spike', 'Spike'],
  ['idle', 'Idle organ'],
  ['flash', 'Bite'],
  ['food', 'Food'],
];

export function ShapeLegend(): JSX.Element {
  return (
    <>
      {MEANINGS.map(([shape, meaning]) => (
        <span class="key" key={shape}>
          <DrawingIcon drawing={DRAWINGS[shape]} />
          {meaning}
        </span>
      ))}
    </>
  );
}
