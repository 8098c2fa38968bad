import type { LayerTable } from '../../core/layers.ts';
import { LAND_LAYERS } from '../../genetics/grid/land.ts';

/** A row to each layer, as docs/dev/extending.md describes. */
export const BOTS_LAYERS: LayerTable = { ...LAND_LAYERS };
