import type { JSX } from 'preact';
import type { Selection } from '../../../sim/host/messages.ts';
import type { BotDetails } from '../../../sim/worlds/bots/messages.ts';
import { DRAWINGS, head } from '../../../sim/worlds/bots/messages.ts';
import { cssColour, percent } from '../../format.ts';
import { GridInspector } from '../../genetics/grid/inspector.tsx';
import { Strokes, tinted } from '../../ui/drawing.tsx';
import { Meter } from '../../ui/meter.tsx';

function Portrait({ bot }: { readonly bot: BotDetails }): JSX.Element {
  const colour = cssColour(bot.colour);
  return (
    <>
      {bot.organs.map(({ direction, role }) => (
        <g key={direction} transform={`rotate(${direction * 45}) translate(0 -50)`}>
          <Strokes drawing={tinted(DRAWINGS.stalk, colour)} />
          <g transform="translate(0 -42)">
            <Strokes drawing={tinted(DRAWINGS[role], colour)} />
          </g>
        </g>
      ))}
      <g transform={bot.organs.length > 0 ? '' : 'scale(1.7)'}>
        <Strokes drawing={tinted(head(bot.energy / bot.cap), colour)} />
      </g>
    </>
  );
}

export function BotInspector({ selection }: { readonly selection: Selection<BotDetails> }): JSX.Element {
  const { x, y, details: bot } = selection;
  return (
    <GridInspector bot={bot} title={`Bot at ${x}, ${y}`} portrait={<Portrait bot={bot} />} organDrawings={DRAWINGS}>
      <Meter
        label="Diet"
        text={bot.diet
          .filter(({ share }) => share >= 0.05)
          .map(({ label, share }) => `${percent(share)} ${label.toLowerCase()}`)
          .join(', ')}
        parts={bot.diet}
      />
    </GridInspector>
  );
}
