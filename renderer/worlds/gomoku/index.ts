import type { WorldView } from '../world-view.ts';
import './gomoku.css';
import { GomokuOverlay } from './overlay.tsx';
import { PlayPanel } from './panel.tsx';
import { clickBoard } from './playing.tsx';

export const gomokuView: WorldView = {
  tools: [],
  second: { label: 'Game', Panel: PlayPanel },
  Overlay: GomokuOverlay,
  click: clickBoard,
};
