// A small world of its own, in which chosen genomes are grown with mutation off.
import { below, draw, streamOf } from '../core/random.ts';
import type { Conditions, Dish, ObservedDish } from './genetics.ts';
import type { Genome } from './genome.ts';

const DISH_SIDE = 32;
const FOUNDERS = 20;
/** Identifies the random stream that places the founders. It differs from those of every world's rules. */
const FOR_FOUNDING = 100;

/**
 * Each genome has a square of its own, side by side from the west, with no wall between. Where the founders stand
 * depends on the seed alone. `subjects` are the unchanged genomes, where `genomes` are variants of them.
 */
export function sowDish(
  { kind, params }: Conditions,
  genomes: readonly Genome[],
  seed: number,
  subjects: readonly Genome[] = genomes,
): Dish {
  const side = kind.genetics.dishSide?.(subjects) ?? DISH_SIDE;
  const stream = streamOf(seed, 0, FOR_FOUNDING);
  let draws = 0;
  const founders = genomes.flatMap((genome, square) => {
    const cells = new Set<number>();
    while (cells.size < FOUNDERS) cells.add(below(draw(stream, draws++), side * side));
    return [...cells].map((cell) => ({
      x: square * side + (cell % side),
      y: Math.floor(cell / side),
      genome,
    }));
  });
  return kind.genetics.dish({ seed, tick: 0, width: genomes.length * side, height: side, params }, founders, subjects);
}

export const observeColony = (conditions: Conditions, genome: Genome, seed: number): ObservedDish =>
  conditions.kind.genetics.observe(sowDish(conditions, [genome], seed));
