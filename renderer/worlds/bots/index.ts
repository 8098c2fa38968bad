import type { WorldView } from '../world-view.ts';
import { BRUSH_TOOLS } from './brushes.tsx';
import { Creatures } from './creatures.ts';
import { BotInspector } from './inspector.tsx';
import { ShapeLegend } from './legend.tsx';

export const botsView: WorldView = {
  closeUpScale: 13,
  tools: BRUSH_TOOLS,
  createCloseUp: () => new Creatures(),
  CloseUpLegend: ShapeLegend,
  second: { Inspector: BotInspector },
};
