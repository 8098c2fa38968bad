import { shareOf } from './neighbourhoods.ts';
import type { NeighbourRule } from './rule.ts';

const TERMS = 20;

/**
 * A Life-like rule as an exclusive or of products, which the kernel evaluates with no branch. The bits of a term's index say what
 * it multiplies: bit 0 the cell itself, and the higher ones the binary digits of the live cells among the nine.
 */
export function ruleTerms({ birth, survival }: NeighbourRule): number[] {
  const terms = Array.from({ length: TERMS }, (_, index) => {
    const alive = index & 1;
    const count = (index >> 1) - alive;
    return Number(count >= 0 && count <= 8 && shareOf(alive ? survival : birth, count) === 1);
  });
  // The Möbius transform turns a truth table into such terms.
  for (let bit = 1; bit < TERMS; bit *= 2) {
    for (let index = 0; index < TERMS; index++) if (index & bit) terms[index] ^= terms[index ^ bit];
  }
  return terms;
}
