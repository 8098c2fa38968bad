// The machine that all gene-program worlds share.

/** The length of a genome, and the number of values that a gene can have. */
export const GENES = 64;
export const DIRECTIONS = 8;

export type Genome = readonly number[];

/** By direction. */
export const COMPASS: readonly string[] = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
];

/** The commonest value of each gene, and of equals the lowest. */
export function consensusOf(genomes: Iterable<Genome>): Genome {
  const counts = Array.from({ length: GENES }, () => new Array<number>(GENES).fill(0));
  for (const genome of genomes) for (const [position, gene] of genome.entries()) counts[position][gene]++;
  return counts.map((each) => each.indexOf(Math.max(...each)));
}
