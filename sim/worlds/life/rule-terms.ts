// A rule as the kernel takes it: by counts of neighbours, and then the neighbourhoods that are exceptions.
import { FEATURE } from './layout.ts';
import { BY_COUNT, type Condition, shareOf } from './neighbourhoods.ts';
import type { NeighbourRule } from './rule.ts';

const TERMS = 20;

const mostlyHolds = (condition: Condition, count: number): boolean =>
  count >= 0 && count <= 8 && shareOf(condition, count) > 0.5;

/**
 * A rule as an exclusive or of products, which the kernel evaluates with no branch. The bits of a term's index say what
 * it multiplies: bit 0 the cell itself, and the higher ones the binary digits of the live cells among the nine.
 */
export function ruleTerms({ birth, survival }: NeighbourRule): number[] {
  const terms = Array.from({ length: TERMS }, (_, index) => {
    const alive = index & 1;
    const nine = index >> 1;
    return Number(mostlyHolds(alive ? survival : birth, nine - alive));
  });
  // The Möbius transform turns a truth table into such terms.
  for (let bit = 1; bit < TERMS; bit *= 2) {
    for (let index = 0; index < TERMS; index++) if (index & bit) terms[index] ^= terms[index ^ bit];
  }
  return terms;
}

/** The features that a cell has with this ring and no other, as layout.ts lists them. */
function featuresOf(ring: number, alive: number): number[] {
  const at = (bit: number): number => (ring >> (bit % 8)) & 1;
  const kindOfFour = (first: number): number => {
    const count = at(first) + at(first + 2) + at(first + 4) + at(first + 6);
    return count === 2 && at(first) === at(first + 4) ? 5 : count;
  };
  const bits = [0, 1, 2, 3, 4, 5, 6, 7];
  const oddPairs = bits.filter((bit) => at(bit) & at(bit + 1)).length % 2;
  const hasTriple = Number(bits.some((bit) => at(bit) & at(bit + 1) & at(bit + 2)));
  const { SIDES, CORNERS, CONTACT, STATE } = FEATURE;
  return [SIDES + kindOfFour(0), CORNERS + kindOfFour(1), CONTACT + oddPairs + 2 * hasTriple, STATE + alive];
}

/** Where `ruleTerms` gives the wrong result. A Life-like rule has no exceptions. */
export const ruleExceptions = ({ birth, survival }: NeighbourRule): number[][] =>
  [birth, survival].flatMap((condition, alive) =>
    BY_COUNT.flatMap((all, count) => {
      const usual = mostlyHolds(condition, count);
      return all.filter(({ name }) => condition.has(name) !== usual).map(({ ring }) => featuresOf(ring, alive));
    }),
  );
