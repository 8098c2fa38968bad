import manual from '../../../docs/wild.md';
import type { WildMessages } from '../../../sim/worlds/wild/messages.ts';
import { BRUSH_TOOLS, takeReleaseBrush } from '../../genetics/grid/brushes.tsx';
import type { WorldView } from '../world-view.ts';
import { WildInspector } from './inspector.tsx';

export const wildView: WorldView<WildMessages> = {
  manual: { label: 'The wild', html: manual },
  closeUpScale: 13,
  introduction: 'Green is grass and forest. Pale dots are grazers, and red ones hunt them. Each is run by 64 genes.',
  tools: BRUSH_TOOLS,
  genetics: { organDrawings: {}, takeReleaseBrush },
  second: { Inspector: WildInspector },
};
