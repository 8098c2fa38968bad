import type { WorldView } from '../world-view.ts';
import { drawTool, eraseTool } from './brushes.tsx';
import { StyledCells } from './layer.ts';
import { LifeLegend } from './look.tsx';
import { LifeOverlay } from './overlay.tsx';
import { LifePanel } from './panel.tsx';
import { selectTool } from './selection.tsx';
import { stampTool } from './stamps.tsx';
import './life.css';

export const lifeView: WorldView = {
  // In the order of their numbers in state.ts.
  tools: [drawTool, eraseTool, stampTool, selectTool],
  createCloseUp: () => new StyledCells(),
  second: { label: 'Cells', Panel: LifePanel },
  Legend: LifeLegend,
  Overlay: LifeOverlay,
};
