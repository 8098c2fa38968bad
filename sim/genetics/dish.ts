// A small world of its own, in which chosen genomes are grown with mutation off.
import { below, draw, streamOf } from '../core/random.ts';
import type { Conditions, Dish, Founder, ObservedDish } from './genetics.ts';
import { GENES, type Genome } from './genome.ts';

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

/** The strains of a duel's first and second genome. */
export const RIVAL_STRAINS = ['first', 'second'] as const;
/** Along a square's side. */
const BLOCKS = 4;

/**
 * As large as two genomes' squares, and cut into blocks that each get one founder of either rival, so that no side or
 * light favours one. When swapped, each founder stands where its rival's did.
 */
export function duelDish(
  { kind, params }: Conditions,
  rivals: readonly Genome[],
  seed: number,
  isSwapped: boolean,
): Dish {
  const stocks = rivals.map((genome, index) => ({ genome, strain: RIVAL_STRAINS[index] }));
  if (isSwapped) stocks.reverse();
  const genomes = stocks.map(({ genome }) => genome);
  const side = kind.genetics.dishSide?.(genomes) ?? DISH_SIDE;
  const block = side / BLOCKS;
  const cells = block * block;
  const stream = streamOf(seed, 0, FOR_FOUNDING);
  const founders = Array.from({ length: 2 * BLOCKS * BLOCKS }, (_, index): Founder[] => {
    const one = below(draw(stream, 2 * index), cells);
    const other = (one + 1 + below(draw(stream, 2 * index + 1), cells - 1)) % cells;
    return [one, other].map((cell, rival) => ({
      x: Math.floor(index / BLOCKS) * block + (cell % block),
      y: (index % BLOCKS) * block + Math.floor(cell / block),
      ...stocks[rival],
    }));
  }).flat();
  const dish = kind.genetics.dish({ seed, tick: 0, width: 2 * side, height: side, params }, founders, genomes);
  // A rival may also be sown as the other's food.
  const bots = (dish.contents.bots as Founder[]).map((bot) => ({
    strain: stocks.find(({ genome }) => genome === bot.genome)?.strain,
    ...bot,
  }));
  return { ...dish, contents: { ...dish.contents, bots } };
}

export const observeColony = (conditions: Conditions, genome: Genome, seed: number): ObservedDish =>
  conditions.kind.genetics.observe(sowDish(conditions, [genome], seed));

/** Whether a dish does without the value that this parameter has. It is sown by count, so the density is one. */
export const isIgnoredInDish = (conditions: Conditions, name: string): boolean =>
  name === 'density' ||
  sowDish(conditions, [new Array<number>(GENES).fill(0)], 1).setup.params[name] !== conditions.params[name];
