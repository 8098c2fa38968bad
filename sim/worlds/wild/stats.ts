import type { CountedStat } from '../../core/counters.ts';

// Each row gets a counter of its name in the kernel.
// biome-ignore format: a table reads best with a row to each entry.
export const WILD_STATS = [
  { name: 'population', counts: 'total', label: 'Bots', help: 'Living heads, of all trades.' },
  { name: 'plants', counts: 'total', label: 'Plants', help: 'Heads of plants, wood included.' },
  { name: 'grazers', counts: 'total', label: 'Grazers', help: 'Living grazers.' },
  { name: 'hunters', counts: 'total', label: 'Hunters', help: 'Living hunters.' },
  { name: 'wood', counts: 'total', isWithinPopulation: true, label: 'Wood', help: 'Heads of plants that are wood.' },
  { name: 'leaves', counts: 'total', label: 'Leaves', help: 'Organs that are leaves.' },
  { name: 'spikes', counts: 'total', label: 'Thorns', help: 'Organs that are thorns.' },
  { name: 'muscles', counts: 'total', label: 'Muscles', help: 'Organs that are muscles.' },
  { name: 'genotypes', counts: 'total', isWithinPopulation: true, label: 'Distinct genomes', help: 'Distinct living genomes. One that arose twice counts once here, and has two rows in the census.' },
  { name: 'foodCells', counts: 'total', label: 'Food cells', help: 'Cells that hold food.' },
  { name: 'births', counts: 'events', label: 'Births', help: 'Children and seedlings born in the tick, without buds.' },
  { name: 'buds', counts: 'events', label: 'Buds', help: 'Buds grown in the tick.' },
  { name: 'deaths', counts: 'events', label: 'Deaths', help: 'Heads that died in the tick, or that an edit or a planned change removed since the last.' },
  { name: 'moves', counts: 'events', label: 'Moves', help: 'Moves made in the tick.' },
  { name: 'energyFromSun', counts: 'events', label: 'Light', help: 'Energy taken from light in the tick, before the cap.' },
  { name: 'energyFromGrazing', counts: 'events', label: 'Grazing', help: 'Energy that grazers took from plants, before the cap.' },
  { name: 'energyFromHunting', counts: 'events', label: 'Hunting', help: 'Energy that hunters took from grazers, before the cap.' },
  { name: 'energyFromFood', counts: 'events', label: 'Carrion', help: 'Energy that hunters took from food, before the cap.' },
] as const satisfies readonly CountedStat[];
