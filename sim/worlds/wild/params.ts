import { type NumberParam, type ParamsOf, type ParamTable, whole } from '../../core/params.ts';
import type { GridSetup } from '../../genetics/grid/geometry.ts';
import { freeEnergyWarnings, GRID_PARAMS, gridParams } from '../../genetics/grid/params.ts';
import { MAX_SIGHT } from './rules.ts';

/** A row that all grid worlds have, in the words of this one. */
const reworded = (spec: NumberParam, initial: number, [group, label, help]: [string, string, string]): NumberParam => ({
  ...spec,
  default: initial,
  group,
  label,
  help,
});

const { sunTop, maxAge, upkeep, organLight, organYield, biteDamage, biteYield, maxEnergy } = GRID_PARAMS;

// biome-ignore format: a table reads best with a row to each entry.
export const WILD_PARAMS = {
  sunTop: reworded(sunTop, 24, ['Light', 'Sun at the top', 'The energy that a leaf gains in the top row, unshaded and on usual ground.']),
  ...gridParams({ sunBottom: 24, shade: 7, year: 0, winter: 0, sunPace: 0, daylight: 75 }),

  upkeep: reworded(upkeep, 2, ['Plants', 'Plant upkeep', 'The energy that a plant pays in each turn to stay alive.']),
  woodUpkeep: whole(6, 0, 1000, ['Plants', 'Wood upkeep', 'What a cell of wood pays on top of that.']),
  maxAge: reworded(maxAge, 600, ['Plants', 'Plant life span', 'The age in ticks at which a plant dies. 0 means no limit.']),
  organLight: reworded(organLight, 100, ['Plants', 'Leaf yield', 'The per cent of the light that a leaf gains in each turn.']),
  headLight: whole(5, 0, 1000, ['Plants', 'Head yield', 'The per cent of the light that a plant’s head gains when it photosynthesises.']),
  budCost: whole(2, 2, 5000, ['Plants', 'Cost of a bud', 'The energy lost in budding. A plant needs twice as much.']),
  seedReach: whole(5, 0, 8, ['Plants', 'Reach of a seed', 'How many cells a seed flies at most, across and down.']),
  spikeGuard: whole(0, 0, 100, ['Plants', 'Guard of a thorn', 'The per cent of a bite that each thorn keeps off, on a plant or a grazer.']),

  animalUpkeep: whole(7, 0, 1000, ['Animals', 'Animal upkeep', 'The energy that an animal pays in each turn to stay alive.']),
  animalAge: whole(300, 0, 60_000, ['Animals', 'Animal life span', 'The age in ticks at which an animal dies. 0 means no limit.']),
  moveCost: { ...gridParams({ moveCost: 1 }).moveCost, group: 'Animals' },
  sight: whole(7, 0, MAX_SIGHT, ['Animals', 'Sight', 'How many cells far a bot sees when it seeks.']),
  sap: whole(75, 0, 10_000, ['Animals', 'Sap', 'The energy that a plant loses when a leaf of it is grazed.']),
  sapYield: whole(90, 0, 100, ['Animals', 'Sap yield', 'The per cent of that sap which the grazer gains.']),
  taste: whole(90, 0, 100, ['Animals', 'Taste', 'The per cent of a meal that is lost where its flavour is the opposite of the grazer’s palate.']),
  biteDamage: reworded(biteDamage, 160, ['Animals', 'Bite damage', 'The energy that a grazer loses to a hunter’s bite.']),
  biteYield: reworded(biteYield, 90, ['Animals', 'Bite yield', 'The per cent of that loss which the hunter gains.']),
  territory: whole(6, 0, 8, ['Animals', 'Territory', 'A hunter has no child while another is within this many cells.']),

  maxEnergy: { ...maxEnergy, default: 200, min: 20, group: 'Breeding' },
  ...gridParams({ birthCost: 50, mutationRate: 0.12, kinDistance: 1, organCost: 5 }),
  organYield: reworded(organYield, 4, ['Organs', 'Energy in an organ', 'What an organ is worth when it is grazed or absorbed.']),
  ...gridParams({ organUpkeep: 1, foodRain: 0, foodEnergy: 50, rotTicks: 100 }),
  ...gridParams({ edges: 'torus', density: 0.1, startEnergy: 200, relief: 60, lakes: 5, landScale: 150 }),
} as const satisfies ParamTable;

export type WildParams = ParamsOf<typeof WILD_PARAMS>;

export type WildSetup = GridSetup<WildParams>;

export const capPerOrgan = (params: WildParams): number => params.maxEnergy >> 1;

export const warningsFor = (params: WildParams): string[] =>
  freeEnergyWarnings(WILD_PARAMS, params, [['organYield', 'organCost']]);
