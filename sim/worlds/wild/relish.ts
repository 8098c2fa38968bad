// What a bot's flavour or palate means where it lives.

import { mean } from '../../core/sums.ts';
import { onGrid } from '../../genetics/grid/geometry.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';
import type { WildSetup } from './params.ts';
import { FLAVOUR_GENE, PALATE_GENE, relishOf } from './traits.ts';

/** In cells, across and down. */
const NEARBY = 10;

function* headsNear(grid: WildGrid, setup: WildSetup, head: number): Generator<number> {
  const { x, y } = grid.pointOf(head);
  for (let down = -NEARBY; down <= NEARBY; down++) {
    for (let across = -NEARBY; across <= NEARBY; across++) {
      const point = onGrid(setup, x + across, y + down);
      const cell = point && grid.cellAt(point.x, point.y);
      if (cell && (grid.bytes[cell] & L.ORGAN) === L.HEAD) yield cell;
    }
  }
}

/**
 * The mean share of a meal that is digested: of a plant by the grazers nearby, or by a grazer of the plants nearby.
 * Null for a hunter, and where there are none.
 */
export function relishAround(grid: WildGrid, setup: WildSetup, head: number): number | null {
  const trade = grid.tradeOf(head);
  if (trade === 'hunter') return null;
  const relishes = headsNear(grid, setup, head)
    .filter((other) => grid.tradeOf(other) === (trade === 'plant' ? 'grazer' : 'plant'))
    .map((other) => {
      const grazer = trade === 'grazer' ? head : other;
      const plant = trade === 'plant' ? head : other;
      return relishOf(grid.geneOf(grazer, PALATE_GENE), grid.geneOf(plant, FLAVOUR_GENE), setup.params.taste);
    })
    .toArray();
  return relishes.length > 0 ? mean(relishes) / 100 : null;
}
