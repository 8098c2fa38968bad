import type { WorldView } from '../world-view.ts';
import './gomoku.css';
import { PlainBoard } from './layer.ts';
import { GomokuOverlay } from './overlay.tsx';
import { PlayPanel } from './panel.tsx';
import { clickBoard } from './playing.tsx';

export const gomokuView: WorldView = {
  closeUpScale: 0,
  tools: [],
  createCloseUp: () => new PlainBoard(),
  second: { label: 'Game', Panel: PlayPanel },
  Overlay: GomokuOverlay,
  click: clickBoard,
};
