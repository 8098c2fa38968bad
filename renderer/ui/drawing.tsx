import type { JSX } from 'preact';
import type { Drawing } from '../../sim/pictures/messages.ts';

export type { Drawing };

/** A drawing in greys, as shades of one colour. */
export const tinted = (drawing: Drawing, colour: string): Drawing =>
  drawing.map((stroke) => ({ ...stroke, colour: `color-mix(in srgb, ${colour} ${greyLevel(stroke.colour)}%, black)` }));

const greyLevel = (grey: string): number => Math.round((Number.parseInt(grey[1], 16) / 15) * 100);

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
