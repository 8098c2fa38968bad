import { createElement } from 'preact';
import manual from '../../../docs/wild.md';
import type { WildMessages } from '../../../sim/worlds/wild/messages.ts';
import type { WorldView } from '../world-view.ts';

export const wildView: WorldView<WildMessages> = {
  manual: { label: 'The wild', html: manual },
  closeUpScale: 13,
  introduction: 'Green is grass and forest. Pale dots are grazers, and red ones hunt them. Each is run by 64 genes.',
  tools: [],
  second: { Inspector: () => createElement('div', null) },
};
