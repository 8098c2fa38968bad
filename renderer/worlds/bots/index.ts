import { Footprints, Leaf, Repeat, Swords, Wheat } from 'lucide-preact';
import manual from '../../../docs/bots.md';
import type { BotsMessages } from '../../../sim/worlds/bots/messages.ts';
import { DRAWINGS } from '../../../sim/worlds/bots/messages.ts';
import { STRIKE_TOOL } from '../../calendar/strike-tool.tsx';
import { BRUSH_TOOLS, takeReleaseBrush } from '../../genetics/grid/brushes.tsx';
import { CensusSection } from '../../genetics/grid/census/section.tsx';
import { CensusOverlay, censusTool } from '../../genetics/grid/census/tool.tsx';
import { dateOf } from '../../genetics/grid/date.ts';
import type { WorldView } from '../world-view.ts';
import { Creatures } from './creatures.ts';
import { BotInspector } from './inspector.tsx';
import { ShapeLegend } from './legend.tsx';
import { BotPortrait } from './portrait.tsx';

export const botsView: WorldView<BotsMessages> = {
  manual: { label: 'Bots', html: manual },
  closeUpScale: 13,
  introduction:
    'Each dot is a bot, run by 64 genes. The first were random, and most soon starve. The rest bask in the light, bite and breed, and their children mutate. Relatives share a colour.',
  dateOf,
  tools: [...BRUSH_TOOLS, STRIKE_TOOL, censusTool],
  eventIcons: new Map([
    ['hunters', Swords],
    ['cannibals', Repeat],
    ['scavengers', Wheat],
    ['organs', Leaf],
    ['wanderers', Footprints],
  ]),
  createCloseUp: () => new Creatures(),
  CloseUpLegend: ShapeLegend,
  genetics: { organDrawings: DRAWINGS, Portrait: BotPortrait, takeReleaseBrush },
  Overlay: CensusOverlay,
  AboveCharts: CensusSection,
  second: { Inspector: BotInspector },
};
