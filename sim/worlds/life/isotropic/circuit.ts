// An isotropic rule as a circuit of gates, which works out 128 cells at a time. A circuit that could run any rule would
// need several times as many gates as one that is made for the rule at hand.
import { holdsFor, RING } from '../neighbourhoods.ts';
import type { NeighbourRule } from '../rule.ts';

/** Its number. The inputs come first, then a wire that is always 0, then the gates' outputs. */
export type Wire = number;

const OPERATIONS = {
  and: (a: number, b: number): number => a & b,
  or: (a: number, b: number): number => a | b,
  xor: (a: number, b: number): number => a ^ b,
  andNot: (a: number, b: number): number => a & ~b,
  not: (a: number): number => a ^ 1,
};

export interface Gate {
  readonly operation: keyof typeof OPERATIONS;
  readonly inputs: readonly Wire[];
}

export interface Circuit {
  /** Not all of them lead to the output. */
  readonly gates: readonly Gate[];
  readonly output: Wire;
}

/** The inputs of each of the three rows, from the top: its three cells, and the binary digits of their sum. */
export const ROW = { WEST: 0, MIDDLE: 1, EAST: 2, ONES: 3, TWOS: 4, WIRES: 5 } as const;
const ZERO: Wire = 3 * ROW.WIRES;
export const FIRST_GATE: Wire = ZERO + 1;

/** Each block of nine cells as bits, in reading order. */
const BLOCKS = Array.from({ length: 512 }, (_, block) => block);

function inputIn(block: number, wire: Wire): number {
  const [west, middle, east] = [0, 1, 2].map((x) => (block >> (3 * Math.floor(wire / ROW.WIRES) + x)) & 1);
  return [west, middle, east, west ^ middle ^ east, (west + middle + east) >> 1][wire % ROW.WIRES];
}

/** Of the wires before the first gate, by block. */
const INPUT_VALUES = Array.from({ length: FIRST_GATE }, (_, wire) => BLOCKS.map((block) => inputIn(block, wire)));

class Builder {
  readonly gates: Gate[] = [];
  /** By wire and block. */
  readonly values: number[][] = [...INPUT_VALUES];
  private readonly known = new Map<string, Wire>();
  readonly one: Wire = this.gate('not', ZERO);

  /** The same gate is made only once. */
  gate(operation: Gate['operation'], ...inputs: Wire[]): Wire {
    const key = `${operation} ${inputs}`;
    let wire = this.known.get(key);
    if (wire === undefined) {
      const [a, b = a] = inputs.map((input) => this.values[input]);
      wire = this.values.push(BLOCKS.map((block) => OPERATIONS[operation](a[block], b[block]))) - 1;
      this.gates.push({ operation, inputs });
      this.known.set(key, wire);
    }
    return wire;
  }

  /** `yes` where `test` is set, and elsewhere `no`. */
  choose(test: Wire, yes: Wire, no: Wire): Wire {
    if (yes === no) return yes;
    if (no === ZERO) return yes === this.one ? test : this.gate('and', test, yes);
    if (yes === ZERO) return this.gate('andNot', no, test);
    if (yes === this.one) return this.gate('or', test, no);
    return this.gate('xor', no, this.gate('and', test, this.gate('xor', yes, no)));
  }
}

/** Wires that together tell all neighbourhoods apart, from the most useful to the dearest. */
function featuresOf(builder: Builder): Wire[] {
  const [and, or, xor] = (['and', 'or', 'xor'] as const).map(
    (operation) =>
      (...wires: Wire[]): Wire =>
        wires.reduce((a, b) => builder.gate(operation, a, b)),
  );
  const column = (input: number): Wire[] => [0, 1, 2].map((row) => row * ROW.WIRES + input);
  const add = ([a, b, c]: Wire[]): Wire[] => [xor(a, b, c), or(and(a, b), and(xor(a, b), c))];
  const [nw, w, sw] = column(ROW.WEST);
  const [n, alive, s] = column(ROW.MIDDLE);
  const [ne, e, se] = column(ROW.EAST);
  const [ones, carried] = add(column(ROW.ONES));
  const [twos, fours] = add(column(ROW.TWOS));
  const pair = and(twos, carried);
  const digitsOfTheNine = [xor(fours, pair), xor(twos, carried), ones];
  const beside = [and(nw, w), and(ne, e), and(sw, w), and(se, e)];
  const oddContacts = xor(and(n, xor(nw, ne)), and(s, xor(sw, se)), ...beside);
  const threeInARow = or(
    and(n, or(and(nw, ne), beside[0], beside[1])),
    and(s, or(and(sw, se), beside[2], beside[3])),
    and(beside[0], beside[2]),
    and(beside[1], beside[3]),
  );
  const oppositeSides = or(and(n, s), and(w, e));
  const twoAdjacentSides = and(xor(n, s), xor(w, e));
  const oddSides = xor(xor(n, s), xor(w, e));
  const twoAdjacentCorners = and(xor(nw, se), xor(ne, sw));
  const allSides = and(and(n, s), and(w, e));
  // Where two sides live, these say whether they lie along or athwart two live corners.
  const alignments = [xor(n, e, nw), xor(n, nw, ne)];
  const counts = [...digitsOfTheNine, alive, and(fours, pair)];
  const kinds = [oppositeSides, twoAdjacentSides, oddSides, twoAdjacentCorners, allSides];
  return [...counts, ...kinds, ...alignments, oddContacts, threeInARow];
}

/** A tree of choices among the features, with each feature left out wherever the others are enough. */
export function circuitOf({ birth, survival }: NeighbourRule): Circuit {
  const builder = new Builder();
  const features = featuresOf(builder);
  const signatures = BLOCKS.map((block) =>
    features.reduce((bits, wire, at) => bits | (builder.values[wire][block] << at), 0),
  );
  const lives = BLOCKS.map((block) => {
    const ring = RING.reduce((bits, [x, y], bit) => bits | (((block >> (4 + 3 * y + x)) & 1) << bit), 0);
    return holdsFor(block & 16 ? survival : birth, ring);
  });

  function wireFor(blocks: readonly number[]): Wire {
    const living = blocks.filter((block) => lives[block]);
    if (living.length === 0 || living.length === blocks.length) return living.length === 0 ? ZERO : builder.one;
    const areEnough = (mask: number): boolean => {
      const alive = new Set(living.map((block) => signatures[block] & mask));
      return blocks.every((block) => lives[block] || !alive.has(signatures[block] & mask));
    };
    const needed = features.reduceRight((mask, _, at) => (areEnough(mask & ~(1 << at)) ? mask & ~(1 << at) : mask), -1);
    const test = features.find((_, at) => (needed >> at) & 1) as Wire;
    const [no, yes] = [0, 1].map((value) => wireFor(blocks.filter((block) => builder.values[test][block] === value)));
    return builder.choose(test, yes, no);
  }

  return { output: wireFor(BLOCKS), gates: builder.gates };
}
