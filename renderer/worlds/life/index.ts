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
  shortcuts: [
    ['R', 'Rotate the stamp'],
    ['M', 'Flip the stamp'],
    ['Ctrl+A', 'Select all'],
    ['Ctrl+C, X, V', 'Copy, cut and paste as RLE'],
    ['Delete', 'Clear the selection'],
  ],
  // state.ts knows the places of the last two.
  tools: [drawTool, eraseTool, stampTool, selectTool],
  createCloseUp: () => new StyledCells(),
  second: { label: 'Cells', Panel: LifePanel },
  Legend: LifeLegend,
  Overlay: LifeOverlay,
};
