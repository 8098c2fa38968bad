// The presets that come with a calendar. bench/scenes.ts checks what their paragraphs say.
import type { Change } from '../../core/changes/messages.ts';
import type { Contents, Preset, Size } from '../../core/world.ts';
import { FOUNDERS } from './founders.ts';

const SIZE: Size = { width: 256, height: 144 };

/** The ticks at which the sea comes and goes. */
export const STRAIT = { opens: 1000, closes: 6000 };
/** Wider than any seed flies. */
const STRAIT_WIDTH = 12;

function strait({ width, height }: Size): Contents {
  const across = Math.min(STRAIT_WIDTH, width);
  const area = { x: (width - across) >> 1, y: 0, width: across, height };
  const changes: Change[] = [
    { tick: STRAIT.opens, name: 'The sea breaks through', wall: { water: true, area } },
    { tick: STRAIT.closes, name: 'The strait dries up', wall: { on: false, area } },
  ];
  return { changes };
}

/** The ticks at which the hunters are lost and brought back. */
export const HUNTERS = { lost: 2000, back: 4000 };
/** Mutation keeps making hunters, so they are culled again and again. */
const CULL_TICKS = 10;

function lostHunters(): Contents {
  const cull = { tick: HUNTERS.lost, every: CULL_TICKS, until: HUNTERS.back - CULL_TICKS };
  const changes: Change[] = [
    { ...cull, name: 'The hunters are culled', kill: { share: 1, trade: 'hunter' } },
    { tick: HUNTERS.back, name: 'The hunters return', release: { genome: FOUNDERS.hunter.genome, count: 40 } },
  ];
  return { changes };
}

export const WILD_SCENES: readonly Preset[] = [
  {
    name: 'strait',
    label: 'The strait',
    help: 'The sea parts the land, and much later it joins again.',
    guide:
      'At tick 1,000 the sea parts the land, by more than a seed can fly. Colour by family, and watch the two shores ' +
      'grow apart. At tick 6,000 the strait dries up. Each side then invades the other, and the difference fades.',
    params: { edges: 'box', lakes: 0, relief: 40, landScale: 100 },
    size: SIZE,
    contents: strait,
  },
  {
    name: 'cascade',
    label: 'Without hunters',
    help: 'The hunters are lost, and later brought back.',
    guide:
      'From tick 2,000 every hunter is killed. Watch the plants, which no hunter ever touched: the grazers strip half ' +
      'of the leaves or more, and the forest goes. At tick 4,000 forty hunters are released, and the land greens again.',
    params: {},
    size: SIZE,
    contents: lostHunters,
  },
];
