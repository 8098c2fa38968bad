import manual from '../../../docs/life.md';
import { type LifeMessages, openAxes } from '../../../sim/worlds/life/messages.ts';
import type { WorldView } from '../world-view.ts';
import { listenForPatterns } from './arrivals.ts';
import { drawTool, eraseTool } from './brushes.tsx';
import { StyledCells } from './layer.ts';
import { LifeLegend } from './look.tsx';
import { LifeOverlay } from './overlay.tsx';
import { LifePanel } from './panel.tsx';
import { selectTool } from './selection.tsx';
import { stampTool } from './stamps.tsx';
import './life.css';

export const lifeView: WorldView<LifeMessages> = {
  manual: { label: 'Life', html: manual },
  shortcuts: [
    ['R', 'Rotate the stamp or the selection'],
    ['M', 'Flip the stamp or the selection'],
    ['Ctrl+A', 'Select all'],
    ['Ctrl+C, X, V', 'Copy, cut and paste as RLE'],
    ['Delete', 'Clear the selection'],
  ],
  isSheet: true,
  endlessAxes: ({ params }) => openAxes(params.edges),
  // state.ts knows their places.
  tools: [drawTool, eraseTool, stampTool, selectTool],
  createCloseUp: () => new StyledCells(),
  second: { label: 'Cells', Panel: LifePanel },
  Legend: LifeLegend,
  Overlay: LifeOverlay,
  listen: listenForPatterns,
};
