import type { JSX } from 'preact';
import { FLASH } from '../../genetics/grid/artwork.ts';
import { ShapeKeys } from '../../genetics/grid/shape-keys.tsx';
import type { Drawing } from '../../ui/drawing.tsx';
import { DRAWINGS } from './artwork.ts';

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
