import { CircleMinus, CirclePlus } from 'lucide-preact';
import type { StonesAction } from '../../../sim/worlds/stones/messages.ts';
import type { WorldView } from '../world-view.ts';
import { StoneInspector } from './inspector.tsx';
import { StonesLayer } from './layer.ts';
import { PhaseLegend } from './legend.tsx';

export const stonesView: WorldView = {
  closeUpScale: 0,
  tools: [
    { label: 'Add stones', icon: CirclePlus, actionFor: ([at]): StonesAction => ({ do: 'add', at }) },
    { label: 'Remove stones', icon: CircleMinus, actionFor: ([at]): StonesAction => ({ do: 'remove', at }) },
  ],
  createCloseUp: () => new StonesLayer(),
  CloseUpLegend: PhaseLegend,
  second: { Inspector: StoneInspector },
};
