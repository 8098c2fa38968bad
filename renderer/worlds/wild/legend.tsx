import type { JSX } from 'preact';
import { FLASH } from '../../../sim/genetics/grid/messages.ts';
import { DRAWINGS } from '../../../sim/worlds/wild/messages.ts';
import { ShapeKeys } from '../../genetics/grid/shape-keys.tsx';
import type { Drawing } from '../../ui/drawing.tsx';

const SHAPES: Readonly<Record<string, Drawing>> = {
  Grazer: DRAWINGS.grazer,
  Hunter: DRAWINGS.hunter,
  Grass: DRAWINGS.grass,
  Wood: DRAWINGS.wood,
  Leaf: DRAWINGS.leaf,
  Thorn: DRAWINGS.spike,
  Muscle: DRAWINGS.muscle,
  'Hunter’s bite': FLASH,
  Carrion: DRAWINGS.carrion,
};

export const ShapeLegend = (): JSX.Element => <ShapeKeys shapes={SHAPES} />;
