import type { JSX } from 'preact';
import type { Selection } from '../../../sim/host/messages.ts';
import { type BotDetails, DRAWINGS } from '../../../sim/worlds/bots/messages.ts';
import { cssColour } from '../../format.ts';
import { GridInspector } from '../../genetics/grid/inspector.tsx';
import { FamilyRows } from '../../genetics/guide/family-rows.tsx';
import { BotPortrait } from './portrait.tsx';

export function BotInspector({ selection }: { readonly selection: Selection<BotDetails> }): JSX.Element {
  const { x, y, details: bot } = selection;
  const portrait = (
    <BotPortrait
      specimen={[{ x: 0, y: 0, organs: bot.organs }]}
      colour={cssColour(bot.colour)}
      fullness={bot.energy / bot.cap}
    />
  );
  return (
    <GridInspector bot={bot} title={`Bot at ${x}, ${y}`} portrait={portrait} organDrawings={DRAWINGS}>
      <FamilyRows family={bot.familyKey} />
    </GridInspector>
  );
}
