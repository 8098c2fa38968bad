// What a bot's flavour or palate means where it lives.

import { mean } from '../../core/sums.ts';
import { onGrid } from '../../genetics/grid/geometry.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';
import type { WildSetup } from './params.ts';
import { FLAVOUR_GENE, PALATE_GENE, relishOf } from './traits.ts';

/** In cells, across and down. */
const NEARBY = 10;
const OFFSETS: readonly number[] = Array.from({ length: 2 * NEARBY + 1 }, (_, index) => index - NEARBY);

/** `kind` is HEAD for any plant, or an animal's. */
function headsNear(grid: WildGrid, setup: WildSetup, head: number, kind: number): number[] {
  const { x, y } = grid.pointOf(head);
  const columns = OFFSETS.map((across) => onGrid(setup, x + across, y)?.x).filter((column) => column !== undefined);
  const heads: number[] = [];
  for (const down of OFFSETS) {
    const row = onGrid(setup, 0, y + down);
    if (!row) continue;
    const first = grid.cellAt(0, row.y);
    for (const column of columns) if ((grid.bytes[first + column] & L.PLANT_MASK) === kind) heads.push(first + column);
  }
  return heads;
}

/**
 * The mean share of a meal that is digested: of a plant by the grazers nearby, or by a grazer of the plants nearby.
 * Null for a hunter, and where there are none.
 */
export function relishAround(grid: WildGrid, setup: WildSetup, head: number): number | null {
  const trade = grid.tradeOf(head);
  if (trade === 'hunter') return null;
  const others = headsNear(grid, setup, head, trade === 'plant' ? L.GRAZER : L.HEAD);
  const relishes = others.map((other) => {
    const grazer = trade === 'grazer' ? head : other;
    const plant = trade === 'plant' ? head : other;
    return relishOf(grid.geneOf(grazer, PALATE_GENE), grid.geneOf(plant, FLAVOUR_GENE), setup.params.taste);
  });
  return relishes.length > 0 ? mean(relishes) / 100 : null;
}
