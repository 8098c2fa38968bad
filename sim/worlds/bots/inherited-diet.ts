// The diet that a bot carries. A child starts with its parent's, and a bite of kin counts like any other.
import type { Grid } from '../../genetics/grid/grid.ts';
import * as L from './layout.ts';

const HALF_OF_DIET = 128;

export type InheritedDiet = 'light' | 'bites' | 'food';

/** Where most of its own and its forebears' energy has lately come from. */
export function inheritedDietOf(grid: Grid, head: number): InheritedDiet {
  if (grid.u8(head, L.BITES_SHARE) >= HALF_OF_DIET) return 'bites';
  return grid.u8(head, L.FOOD_SHARE) >= HALF_OF_DIET ? 'food' : 'light';
}
