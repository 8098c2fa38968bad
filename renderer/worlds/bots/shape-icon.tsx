import type { JSX } from 'preact';
import { DRAWINGS, type Drawing } from './artwork.ts';

export function Strokes({ drawing }: { readonly drawing: Drawing }): JSX.Element {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {drawing.map(({ path, colour, width }) => (
        <path
          key={path + colour}
          d={path}
          fill={width ? 'none' : colour}
          stroke={width ? colour : 'none'}
          stroke-width={width}
        />
      ))}
    </g>
  );
}

export function ShapeIcon({ shape }: { readonly shape: keyof typeof DRAWINGS }): JSX.Element {
  return (
    <svg class="shape-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <Strokes drawing={DRAWINGS[shape]} />
    </svg>
  );
}

const MEANINGS: readonly (readonly [keyof typeof DRAWINGS, string])[] = [
  ['head', 'Head, with its energy'],
  ['leaf', 'Leaf'],
  ['muscle', 'Muscle'],
  ['jaw', 'Jaw'],
  ['spike', 'Spike'],
  ['idle', 'Idle organ'],
  ['flash', 'Bite'],
];

export function ShapeLegend(): JSX.Element {
  return (
    <>
      {MEANINGS.map(([shape, meaning]) => (
        <span class="key" key={shape}>
          <ShapeIcon shape={shape} />
          {meaning}
        </span>
      ))}
    </>
  );
}
