import { BicepsFlexed, Shield, Skull, Sprout, TreeDeciduous, Trees } from 'lucide-preact';
import manual from '../../../docs/wild.md';
import type { WildMessages } from '../../../sim/worlds/wild/messages.ts';
import { DRAWINGS } from '../../../sim/worlds/wild/messages.ts';
import { STRIKE_TOOL } from '../../calendar/strike-tool.tsx';
import { BRUSH_TOOLS, takeReleaseBrush } from '../../genetics/grid/brushes.tsx';
import { CensusSection } from '../../genetics/grid/census/section.tsx';
import { CensusOverlay, censusTool } from '../../genetics/grid/census/tool.tsx';
import { dateOf } from '../../genetics/grid/date.ts';
import type { WorldView } from '../world-view.ts';
import { ANIMALS_FROM, WildCloseUp } from './close-up.ts';
import { WildInspector } from './inspector.tsx';
import { ShapeLegend } from './legend.tsx';
import { WildPortrait } from './portrait.tsx';

export const wildView: WorldView<WildMessages> = {
  manual: { label: 'The wild', html: manual },
  closeUpScale: ANIMALS_FROM,
  introduction:
    'Green is grass, and dark green is forest. The pale dots are grazers, and the pink ones hunt them. Every plant and animal is a bot: a program of 64 genes, which its children inherit, with now and then a mutation.',
  firstClick: {
    title: 'Click an animal or a tree',
    text: 'Any one will do. The world slows down, and the panel says what it is and how it lives. Scroll to come closer.',
    outcome: 'People wrote the first four programs. Every change to them since is a mutation.',
  },
  firstChange: 'Drag “Sun at the top” far to the left, and watch the north go bare.',
  dateOf,
  eventIcons: new Map([
    ['forest', Trees],
    ['wood', TreeDeciduous],
    ['thorns', Shield],
    ['muscles', BicepsFlexed],
    ['record', TreeDeciduous],
    ['extinction', Skull],
    ['arrival', Sprout],
  ]),
  tools: [...BRUSH_TOOLS, STRIKE_TOOL, censusTool],
  createCloseUp: () => new WildCloseUp(),
  CloseUpLegend: ShapeLegend,
  genetics: { organDrawings: DRAWINGS, Portrait: WildPortrait, takeReleaseBrush },
  Overlay: CensusOverlay,
  AboveCharts: CensusSection,
  second: { Inspector: WildInspector },
};
