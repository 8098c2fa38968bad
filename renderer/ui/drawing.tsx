import type { JSX } from 'preact';
import type { Drawing } from '../stage/drawings.ts';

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

export function DrawingIcon({ drawing }: { readonly drawing: Drawing }): JSX.Element {
  return (
    <svg class="shape-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <Strokes drawing={drawing} />
    </svg>
  );
}
