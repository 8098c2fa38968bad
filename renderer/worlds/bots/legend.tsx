import type { JSX } from 'preact';
import { DRAWINGS } from '../../../sim/worlds/bots/messages.ts';
import { ShapeKeys } from '../../genetics/grid/shape-keys.tsx';
import type { Drawing } from '../../ui/drawing.tsx';

const SHAPES: Readonly<Record<string, Drawing>> = {
  'Head, energy': DRAWINGS.head,
  Leaf: DRAWINGS.leaf,
  Muscle: DRAWINGS.muscle,
  Jaw: DRAWINGS.jaw,
  Spike: DRAWINGS.spike,
  'Idle organ': DRAWINGS.idle,
  Bite: DRAWINGS.flash,
  Food: DRAWINGS.food,
};

export const ShapeLegend = (): JSX.Element => <ShapeKeys shapes={SHAPES} />;
