import type { JSX } from 'preact';
import type { Selection } from '../../../sim/host/messages.ts';
import type { WildDetails } from '../../../sim/worlds/wild/messages.ts';
import { capitalised } from '../../format.ts';
import { GridInspector } from '../../genetics/grid/inspector.tsx';

export function WildInspector({ selection }: { readonly selection: Selection<WildDetails> }): JSX.Element {
  const bot = selection.details;
  return (
    <GridInspector bot={bot} title={capitalised(bot.trade)} portrait={null}>
      {null}
    </GridInspector>
  );
}
