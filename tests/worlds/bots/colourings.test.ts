import { differenceCiede2000, filterDeficiencyDeuter, filterDeficiencyProt } from 'culori';
import { expect, it } from 'vitest';
import { FAMILY_RING } from '../../../sim/core/picture.ts';
import { AGE_RAMP, ENERGY_RAMP } from '../../../sim/genetics/grid/colourings.ts';
import * as colours from '../../../sim/worlds/bots/colourings.ts';

it.each([
  ['diet', [colours.SUN_COLOUR, colours.BITES_COLOUR, colours.FOOD_COLOUR]],
  ['energy', ENERGY_RAMP],
  ['age', AGE_RAMP],
  ['organs', colours.ORGAN_COUNT_COLOURS],
  ['the red and the green families', [FAMILY_RING[1], FAMILY_RING[7]]],
])('keeps the colours of %s apart with red-green colour blindness', (_, list) => {
  for (const simulate of [filterDeficiencyDeuter(1), filterDeficiencyProt(1)]) {
    const seen = [...list, colours.NOON_COLOUR].map((colour) => simulate(colour));
    // A difference of 10 is plain at a glance.
    for (const [index, colour] of seen.entries()) {
      for (const other of seen.slice(index + 1)) expect(differenceCiede2000()(colour, other)).toBeGreaterThan(10);
    }
  }
});
