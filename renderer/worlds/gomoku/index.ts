import manual from '../../../docs/gomoku.md';
import type { GomokuMessages } from '../../../sim/worlds/gomoku/messages.ts';
import type { WorldView } from '../world-view.ts';
import './gomoku.css';
import { PlainBoard } from './layer.ts';
import { GomokuOverlay } from './overlay.tsx';
import { PlayPanel } from './panel.tsx';

export const gomokuView: WorldView<GomokuMessages> = {
  manual: { label: 'Five in a row', html: manual },
  closeUpScale: 0,
  isAlwaysFitted: true,
  tools: [],
  shortcuts: [
    ['G', 'Watch, or my game'],
    ['Arrows, Enter', 'Choose a crossing, and play it'],
    ['U', 'Take back a move'],
    ['H', 'Hints'],
  ],
  createCloseUp: () => new PlainBoard(),
  second: { label: 'Game', Panel: PlayPanel },
  Overlay: GomokuOverlay,
};
