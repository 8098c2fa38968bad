import { choice, fixed, offAt, type ParamsOf, type ParamTable, whole } from '../../core/params.ts';
import type { GridSetup } from '../../genetics/grid/geometry.ts';
import { freeEnergyWarnings, gridParams } from '../../genetics/grid/params.ts';

/** These came after the first release, so each is off by default. */
const LAND = gridParams({ year: 0, winter: 0, relief: 0, lakes: 0, landScale: 150 });

// biome-ignore format: a table reads best with a row to each entry.
export const BOTS_PARAMS = {
  ...gridParams({ sunTop: 16, sunBottom: 0, shade: 6, sunPace: 16, daylight: 75 }),
  year: offAt(0, LAND.year),
  winter: offAt(0, LAND.winter),

  ...gridParams({ foodRain: 2000, foodEnergy: 50, rotTicks: 200 }),
  corpseEnergy: whole(10, 0, 10_000, ['Food', 'Energy in a corpse', 'What a dead head is worth, on top of half the energy that it had left.']),

  ...gridParams({ maxEnergy: 200, maxAge: 120, upkeep: 1, moveCost: 0, biteDamage: 60, biteYield: 100 }),

  ...gridParams({ birthCost: 20, mutationRate: 0.25, kinDistance: 1 }),
  placement: choice(['genome', 'north'], ['Breeding', 'Placement', 'Where the search for a place for a child or an organ starts: where the genome says, or always north.']),

  organs: fixed(choice(['complex', 'simple', 'none'], ['Organs', 'Kind of organs', 'Complex organs run programs of their own. Simple ones are muscles, leaves or spikes.'])),
  organGenes: fixed(whole(8, 1, 32, ['Organs', 'Genes in an organ', 'The length of a complex organ’s genome. Each organ raises the energy cap by as much.'])),
  ...gridParams({ organCost: 4, organYield: 4, organUpkeep: 1, organLight: 300 }),
  organBoost: whole(5, 0, 40, ['Organs', 'Boost', 'The action points that a boosting organ adds. Ten buy one more action.']),
  spikeDamage: whole(20, 0, 10_000, ['Organs', 'Spike damage', 'What a weaker biter loses to each spike. Only simple organs can be spikes.']),

  ...gridParams({ edges: 'cylinder', density: 0.5, startEnergy: 50 }),
  relief: offAt(0, LAND.relief),
  lakes: offAt(0, LAND.lakes),
  landScale: offAt(150, LAND.landScale),
} as const satisfies ParamTable;

export type BotsParams = ParamsOf<typeof BOTS_PARAMS>;
export type BotsSetup = GridSetup<BotsParams>;

export const organLength = (params: BotsParams): number => (params.organs === 'simple' ? 1 : params.organGenes);

export const capPerOrgan = (params: BotsParams): number =>
  params.organs === 'simple' ? params.maxEnergy >> 1 : params.organGenes;

export const warningsFor = (params: BotsParams): string[] =>
  freeEnergyWarnings(BOTS_PARAMS, params, [
    ['organYield', 'organCost'],
    ['corpseEnergy', 'birthCost'],
  ]);
