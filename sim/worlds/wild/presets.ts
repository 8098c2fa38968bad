import type { Contents, Preset } from '../../core/world.ts';
import { FOUNDERS } from './founders.ts';
import { seaOf } from './islands.ts';
import { WILD_SCENES } from './scenes.ts';
import { FLAVOUR_GENE, FLAVOURS, PALATE_GENE } from './traits.ts';

/** In every flavour and palate, since with only one the first grazers strip the world. */
function grassAndGrazers(): Contents {
  const { grass, shrub, grazer } = FOUNDERS;
  const founders = Array.from({ length: FLAVOURS }, (_, taste) => [
    { genome: grass.genome.with(FLAVOUR_GENE, taste), weight: grass.weight + shrub.weight },
    { genome: grazer.genome.with(PALATE_GENE, taste), weight: grazer.weight },
  ]);
  return { founders: founders.flat() };
}

export const WILD_PRESETS: readonly Preset[] = [
  {
    name: 'savanna',
    label: 'Savanna',
    help: 'Forest takes the bright ground and grass the dim. Herds graze both, and hunters follow the herds.',
    params: {},
  },
  {
    name: 'genesis',
    label: 'Genesis',
    help: 'Only grass and grazers are sown. Forests and hunters have to evolve.',
    params: {},
    contents: grassAndGrazers,
  },
  {
    name: 'thorns',
    label: 'Thorns',
    help: 'Thorns are cheap, and guard against a bite. Plants grow ever more of them, and the herds dwindle.',
    params: { spikeGuard: 25, organUpkeep: 0, upkeep: 4, woodUpkeep: 7, shade: 4, mutationRate: 0.3 },
  },
  {
    name: 'seasons',
    label: 'Seasons',
    help: 'A dim north and a bright south. The tree line and the herds go north in summer, and back in winter.',
    params: {
      edges: 'cylinder',
      sunTop: 12,
      sunBottom: 72,
      year: 2000,
      winter: 72,
      woodUpkeep: 3,
      maxAge: 300,
      relief: 20,
    },
  },
  {
    name: 'archipelago',
    label: 'Archipelago',
    help: 'Six islands, too far apart for seeds. Life on each goes its own way.',
    params: { edges: 'box', lakes: 0, relief: 35, landScale: 90 },
    contents: (size) => ({ walls: seaOf(size) }),
  },
  ...WILD_SCENES,
];
