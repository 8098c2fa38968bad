import { chance, choice, fixed, type ParamsOf, type ParamTable, whole } from '../../core/params.ts';

// biome-ignore format: a table reads best with a row to each entry.
export const BOTS_PARAMS = {
  sunTop: whole(16, 0, 1000, ['Light', 'Sun at the top', 'The energy in one photosynthesis in the top row.']),
  sunBottom: whole(0, 0, 1000, ['Light', 'Sun at the bottom', 'The same in the bottom row. Rows between fade evenly.']),
  shade: whole(6, 0, 100, ['Light', 'Shade', 'The per cent of light lost to each neighbouring head or organ.']),
  sunPace: whole(16, 0, 10_000, ['Light', 'Pace of the night', 'The ticks that the night takes to move one column east. 0 means no night.']),
  daylight: whole(75, 0, 100, ['Light', 'Daylight', 'The per cent of the width that is in daylight.']),

  foodRain: whole(2000, 0, 1_000_000, ['Food', 'Food rain', 'The chance in a million that food falls on an empty cell in a tick.']),
  foodEnergy: whole(50, 1, 10_000, ['Food', 'Energy in rain', 'What a piece of fallen food is worth.']),
  rotTicks: whole(200, 0, 60_000, ['Food', 'Time to rot', 'The ticks until food vanishes. 0 means never.']),
  corpseEnergy: whole(10, 0, 10_000, ['Food', 'Energy in a corpse', 'What a dead head is worth, on top of half the energy that it had left.']),

  maxEnergy: whole(200, 2, 10_000, ['Life', 'Energy cap', 'The most that a bot without organs can hold.']),
  maxAge: whole(120, 0, 60_000, ['Life', 'Life span', 'The age in ticks at which a bot dies. 0 means no limit.']),
  upkeep: whole(1, 0, 1000, ['Life', 'Upkeep', 'The energy that a bot pays in each turn to stay alive.']),
  moveCost: whole(0, 0, 1000, ['Life', 'Cost of a move', 'The energy that a step costs for each cell of the body.']),
  biteDamage: whole(60, 0, 10_000, ['Life', 'Bite damage', 'The energy that a bitten head loses.']),
  biteYield: whole(100, 0, 100, ['Life', 'Bite yield', 'The per cent of that loss which the biter gains.']),

  birthCost: whole(20, 2, 5000, ['Breeding', 'Cost of a birth', 'The energy lost in a birth. A parent needs twice as much.']),
  mutationRate: chance(0.25, ['Breeding', 'Mutation rate', 'The chance that a child has one gene set at random.']),
  kinDistance: whole(1, 0, 64, ['Breeding', 'Kin distance', 'Bots that differ in at most this many genes see each other as kin.']),
  placement: choice(['genome', 'north'], ['Breeding', 'Placement', 'Where the search for a place for a child or an organ starts: where the genome says, or always north.']),

  organs: fixed(choice(['complex', 'simple', 'none'], ['Organs', 'Kind of organs', 'Complex organs run programs of their own. Simple ones are muscles, leaves or spikes.'])),
  organGenes: fixed(whole(8, 1, 32, ['Organs', 'Genes in an organ', 'The length of a complex organ’s genome. Each organ raises the energy cap by as much.'])),
  organCost: whole(4, 0, 10_000, ['Organs', 'Cost of an organ', 'The energy that it takes to grow one.']),
  organYield: whole(4, 0, 10_000, ['Organs', 'Energy in an organ', 'What an organ is worth when it is bitten off or left by the dead.']),
  organUpkeep: whole(1, 0, 1000, ['Organs', 'Organ upkeep', 'The energy that each organ costs in each turn.']),
  organLight: whole(300, 0, 1000, ['Organs', 'Leaf yield', 'What an organ gains from light, in per cent of what a head gains.']),
  organBoost: whole(5, 0, 40, ['Organs', 'Boost', 'The action points that a boosting organ adds. Ten buy one more action.']),
  spikeDamage: whole(20, 0, 10_000, ['Organs', 'Spike damage', 'What a weaker biter loses to each spike. Only simple organs can be spikes.']),

  edges: fixed(choice(['cylinder', 'torus', 'box'], ['World', 'Edges', 'A cylinder joins left and right, a torus also top and bottom, and a box is walled in.'])),
  density: fixed(chance(0.5, ['World', 'Starting density', 'The share of cells that start as a bot.'])),
  startEnergy: fixed(whole(50, 1, 10_000, ['World', 'Starting energy', 'The energy of the first bots, cut to the cap.'])),
} as const satisfies ParamTable;

export type BotsParams = ParamsOf<typeof BOTS_PARAMS>;

export const organLength = (params: BotsParams): number => (params.organs === 'simple' ? 1 : params.organGenes);

export const capPerOrgan = (params: BotsParams): number =>
  params.organs === 'simple' ? params.maxEnergy >> 1 : params.organGenes;

export function warningsFor(params: BotsParams): string[] {
  const pairs = [
    ['organYield', 'organCost'],
    ['corpseEnergy', 'birthCost'],
  ] as const;
  const named = (name: keyof BotsParams): string => `${BOTS_PARAMS[name].label} (${name} = ${params[name]})`;
  return pairs
    .filter(([gain, cost]) => params[gain] > params[cost])
    .map(([gain, cost]) => `${named(gain)} exceeds ${named(cost)}: that makes energy from nothing.`);
}
