import type { LayerTable } from '../../core/layers.ts';

/** A row to each layer, as docs/dev/formats.md describes. */
export const BOTS_LAYERS: LayerTable = {};
