import { CircleMinus, CirclePlus, Waves } from 'lucide-preact';
import manual from '../../../docs/stones.md';
import type { StonesMessages } from '../../../sim/worlds/stones/messages.ts';
import type { WorldView } from '../world-view.ts';
import { StonesCards } from './cards.tsx';
import { AboveCharts, BelowCharts } from './charts.tsx';
import { StoneInspector } from './inspector.tsx';
import { StonesLayer } from './layer.ts';
import { PhaseLegend } from './legend.tsx';
import './stones.css';

export const stonesView: WorldView<StonesMessages> = {
  manual: { label: 'Stones', html: manual },
  closeUpScale: 0,
  tools: [
    { label: 'Add stones', icon: CirclePlus, actionFor: ([at]) => ({ do: 'add', at }) },
    { label: 'Remove stones', icon: CircleMinus, actionFor: ([at]) => ({ do: 'remove', at }) },
  ],
  eventIcons: new Map([['melt', Waves]]),
  createCloseUp: () => new StonesLayer(),
  CloseUpLegend: PhaseLegend,
  second: { Inspector: StoneInspector },
  AboveCharts,
  BelowCharts,
  Card: StonesCards,
};
