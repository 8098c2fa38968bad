// The designed genomes that a new wild world is sown from. Random ones seldom give animals.
import { GENES, type Genome } from '../../genetics/genome.ts';
import type { WeightedFounder } from '../../genetics/grid/founders.ts';
import { TRADE_GENE } from './traits.ts';

const genomeOf = (program: readonly number[], trade: number): Genome =>
  Array.from({ length: GENES }, (_, position) => program[position] ?? 0).with(TRADE_GENE, trade);

// biome-ignore format: one genome reads best on one line.
const ANIMAL = [40, 0, 17, 16, 15, 0, 4, 3, 2, 1, 45, 44, 14, 30, 4, 11, 0, 0, 8, 10, 0, 2, 4, 35, 1, 1, 40, 2, 36, 1, 10, 4, 32, 31];

/** With their shares of 1,000. Each that is sown gets a random flavour and palate. */
export const FOUNDERS = {
  grass: { genome: genomeOf([25, 1, 1, 45, 44, 59, 30, 1, 56], 0), weight: 760 },
  shrub: { genome: genomeOf([25, 1, 1, 25, 1, 1, 45, 44, 56, 50, 7, 0, 1, 30, 1, 49], 0), weight: 200 },
  grazer: { genome: genomeOf(ANIMAL, 40), weight: 30 },
  hunter: { genome: genomeOf(ANIMAL, 56), weight: 10 },
} as const satisfies Readonly<Record<string, WeightedFounder>>;
