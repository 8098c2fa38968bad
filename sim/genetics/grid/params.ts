// The parameters that every world on the grid has. Each world gives its own defaults.
import { chance, choice, fixed, type ParamsOf, type ParamTable, whole } from '../../core/params.ts';

// biome-ignore format: a table reads best with a row to each entry.
export const GRID_PARAMS = {
  sunTop: whole(0, 0, 1000, ['Light', 'Sun at the top', 'The energy in one photosynthesis in the top row.']),
  sunBottom: whole(0, 0, 1000, ['Light', 'Sun at the bottom', 'The same in the bottom row. Rows between fade evenly.']),
  shade: whole(0, 0, 100, ['Light', 'Shade', 'The per cent of light lost to each neighbouring head or organ.']),
  sunPace: whole(0, 0, 10_000, ['Light', 'Pace of the night', 'The ticks that the night takes to move one column east. 0 means no night.']),
  daylight: whole(0, 0, 100, ['Light', 'Daylight', 'The per cent of the width that is in daylight.']),
  year: whole(0, 0, 1_000_000, ['Light', 'Length of a year', 'The ticks from one midsummer to the next. 0 means no seasons.']),
  winter: whole(0, 0, 100, ['Light', 'Winter', 'The per cent of the sun that is lost at midwinter.']),

  foodRain: whole(0, 0, 1_000_000, ['Food', 'Food rain', 'The chance in a million that food falls on an empty cell in a tick.']),
  foodEnergy: whole(1, 1, 10_000, ['Food', 'Energy in rain', 'What a piece of fallen food is worth.']),
  rotTicks: whole(0, 0, 60_000, ['Food', 'Time to rot', 'The ticks until food vanishes. 0 means never.']),

  maxEnergy: whole(2, 2, 10_000, ['Life', 'Energy cap', 'The most that a bot without organs can hold.']),
  maxAge: whole(0, 0, 60_000, ['Life', 'Life span', 'The age in ticks at which a bot dies. 0 means no limit.']),
  upkeep: whole(0, 0, 1000, ['Life', 'Upkeep', 'The energy that a bot pays in each turn to stay alive.']),
  moveCost: whole(0, 0, 1000, ['Life', 'Cost of a move', 'The energy that a step costs for each cell of the body.']),
  biteDamage: whole(0, 0, 10_000, ['Life', 'Bite damage', 'The energy that a bitten head loses.']),
  biteYield: whole(0, 0, 100, ['Life', 'Bite yield', 'The per cent of that loss which the biter gains.']),

  birthCost: whole(2, 2, 5000, ['Breeding', 'Cost of a birth', 'The energy lost in a birth. A parent needs twice as much.']),
  mutationRate: chance(0, ['Breeding', 'Mutation rate', 'The chance that a child has one gene set at random.']),
  kinDistance: whole(0, 0, 64, ['Breeding', 'Kin distance', 'Bots that differ in at most this many genes see each other as kin.']),

  organCost: whole(0, 0, 10_000, ['Organs', 'Cost of an organ', 'The energy that it takes to grow one.']),
  organYield: whole(0, 0, 10_000, ['Organs', 'Energy in an organ', 'What an organ is worth when it is bitten off or left by the dead.']),
  organUpkeep: whole(0, 0, 1000, ['Organs', 'Organ upkeep', 'The energy that each organ costs in each turn.']),
  organLight: whole(0, 0, 1000, ['Organs', 'Leaf yield', 'What an organ gains from light, in per cent of what a head gains.']),

  edges: fixed(choice(['cylinder', 'torus', 'box'], ['World', 'Edges', 'A cylinder joins left and right, a torus also top and bottom, and a box is walled in.'])),
  density: fixed(chance(0, ['World', 'Starting density', 'The share of cells that start as a bot.'])),
  startEnergy: fixed(whole(1, 1, 10_000, ['World', 'Starting energy', 'The energy of the first bots, cut to the cap.'])),
  relief: fixed(whole(0, 0, 100, ['World', 'Relief', 'How far the ground of new land runs above and below 100 per cent of the sun.'])),
  lakes: fixed(whole(0, 0, 50, ['World', 'Lakes', 'The per cent of new land that is under water.'])),
  landScale: fixed(whole(16, 16, 1024, ['World', 'Scale of the land', 'About how many cells lie between one bright region and the next.'])),
} as const satisfies ParamTable;

type GridTable = typeof GRID_PARAMS;
export type GridParams = ParamsOf<GridTable>;

/** The rows that are named, with these defaults. */
export function gridParams<Name extends keyof GridTable>(defaults: Pick<GridParams, Name>): Pick<GridTable, Name> {
  const rows = Object.entries(defaults).map(([name, value]) => [
    name,
    { ...GRID_PARAMS[name as Name], default: value },
  ]);
  return Object.fromEntries(rows);
}

/** A warning for each pair whose gain exceeds its cost. */
export function freeEnergyWarnings<Name extends string>(
  table: Readonly<Record<Name, { readonly label: string }>>,
  params: Readonly<Record<NoInfer<Name>, number | string>>,
  pairs: readonly (readonly [gain: NoInfer<Name>, cost: NoInfer<Name>])[],
): string[] {
  const named = (name: Name): string => `${table[name].label} (${name} = ${params[name]})`;
  return pairs
    .filter(([gain, cost]) => params[gain] > params[cost])
    .map(([gain, cost]) => `${named(gain)} exceeds ${named(cost)}: that makes energy from nothing.`);
}
