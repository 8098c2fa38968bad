import type { JSX } from 'preact';
import { DRAWINGS, head } from '../../../sim/worlds/bots/messages.ts';
import { Strokes, tinted } from '../../ui/drawing.tsx';
import type { PortraitProps } from '../world-view.ts';

type Shape = keyof typeof DRAWINGS;

export function BotPortrait({
  specimen: [{ organs }],
  colour,
  fullness = 0.6,
}: PortraitProps & { readonly fullness?: number }): JSX.Element {
  return (
    <>
      {organs.map(({ direction, role }) => (
        <g key={direction} transform={`rotate(${direction * 45}) translate(0 -50)`}>
          <Strokes drawing={tinted(DRAWINGS.stalk, colour)} />
          <g transform="translate(0 -42)">
            <Strokes drawing={tinted(DRAWINGS[role as Shape], colour)} />
          </g>
        </g>
      ))}
      <g transform={organs.length > 0 ? '' : 'scale(1.7)'}>
        <Strokes drawing={tinted(head(fullness), colour)} />
      </g>
    </>
  );
}
