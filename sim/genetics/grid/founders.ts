// The genomes that a new world is sown from.

import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { entry, isRecord, numberFrom, readList, wholeNumbers } from '../../core/scene-lists.ts';
import { STRAIN_NAME } from '../../core/strains/strains.ts';
import { GENES, type Genome } from '../genome.ts';

export interface WeightedFounder {
  readonly genome: Genome;
  readonly weight: number;
  readonly strain?: string;
}

const MOST_FOUNDERS = 100_000;
const MAX_WEIGHT = 1_000_000_000;

/** A short list of genes is filled with zeros. */
export function genomeOf(length: number): z.ZodMiniType<number[]> {
  const fill = (genes: number[]): number[] => genes.concat(new Array<number>(length - genes.length).fill(0));
  return z.pipe(wholeNumbers(0, GENES - 1, length), z.transform(fill));
}

const PLAIN = z.pipe(
  genomeOf(GENES),
  z.transform((genome): WeightedFounder => ({ genome, weight: 1 })),
);
const WEIGHTED = entry({
  genome: genomeOf(GENES),
  weight: z._default(numberFrom(0, MAX_WEIGHT), 1),
  strain: z.optional(STRAIN_NAME),
});

export function readFounders(given: unknown): WeightedFounder[] {
  const formOf = (each: unknown): z.ZodMiniType<WeightedFounder> => (isRecord(each) ? WEIGHTED : PLAIN);
  const founders = readList('founders', given, formOf, MOST_FOUNDERS);
  if (founders.length > 0 && founders.every(({ weight }) => weight === 0)) {
    throw new InputError('Every founder has the weight 0, so none can be sown.');
  }
  return founders;
}

/** Turns 32 random bits into the index of a founder, with chances in proportion to the weights. */
export function founderPicker(founders: readonly WeightedFounder[]): (bits: number) => number {
  // Released runs rest on this choice among equals.
  if (founders.every(({ weight }) => weight === founders[0].weight)) return (bits) => bits % founders.length;
  let total = 0;
  const ends = founders.map(({ weight }) => {
    total += weight;
    return total;
  });
  return (bits) => {
    const point = (bits / 2 ** 32) * total;
    let low = 0;
    for (let high = ends.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (ends[middle] > point) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}
