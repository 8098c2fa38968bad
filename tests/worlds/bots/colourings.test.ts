import { expect, it } from 'vitest';
import { FAMILY_RING } from '../../../sim/core/picture.ts';
import { AGE_RAMP, ENERGY_RAMP } from '../../../sim/genetics/grid/colourings.ts';
import * as colours from '../../../sim/worlds/bots/colourings.ts';
import { leastDifference, pairsOf } from '../../support/colours.ts';

it.each([
  ['diet', [colours.SUN_COLOUR, colours.BITES_COLOUR, colours.FOOD_COLOUR]],
  ['energy', ENERGY_RAMP],
  ['age', AGE_RAMP],
  ['organs', colours.ORGAN_COUNT_COLOURS],
  ['families', FAMILY_RING.slice(1)],
])('keeps the colours of %s apart with red-green colour blindness', (_, list) => {
  for (const [a, b] of pairsOf([...list, colours.NOON_COLOUR])) expect(leastDifference(a, b)).toBeGreaterThan(10);
});
