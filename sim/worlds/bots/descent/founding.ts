// Finds the genotypes that deserve a family of their own, from a sample of the bots.
import * as L from '../layout.ts';
import type { Tree } from './tree.ts';

const SAMPLED_BOTS = 400;
/** A family starts with this share of the bots, and no fewer than these. */
const LEAST_SHARE = 0.03;
const FEWEST_MEMBERS = 12;
/** Its founder differs from the parent family's in this many genes. */
const LEAST_DIFFERENCE = 12;

interface Line {
  readonly genotype: number;
  readonly branches: Line[];
  /** The sampled bots that have this genotype, and later also those that descend from it. */
  bots: number;
  isSampled: boolean;
  /** The sum of their hues, as points on a circle. */
  x: number;
  y: number;
}

export interface Founding {
  readonly genotype: number;
  readonly hue: number;
}

/** Triangular waves stand in for sine and cosine, which differ from one machine to the next. */
const wave = (hue: number): number => Math.abs((hue & 255) - 128) - 64;
const HUES: readonly number[] = Array.from({ length: 256 }, (_, hue) => hue);

function meanHue({ x, y }: Line): number {
  const fit = (hue: number): number => (x * wave(hue) + y * wave(hue + 64)) / Math.sqrt(lengthSquared(hue));
  const lengthSquared = (hue: number): number => wave(hue) * wave(hue) + wave(hue + 64) * wave(hue + 64);
  return HUES.reduce((best, hue) => (fit(hue) > fit(best) ? hue : best));
}

/** The sample's lines up to the founders of their families. Returns those tops. */
function traceSample(tree: Tree, founders: ReadonlySet<number>, stride: number): Line[] {
  const { grid } = tree;
  const lines = new Map<number, Line>();
  const tops: Line[] = [];
  let passed = 0;
  grid.forEachHead((head) => {
    if (passed++ % stride !== 0) return;
    const own = grid.u32(head, L.GENOTYPE);
    for (let genotype = own, below: Line | undefined; ; genotype = tree.parentOf(genotype)) {
      const known = lines.get(genotype);
      const line = known ?? { genotype, branches: [], bots: 0, isSampled: false, x: 0, y: 0 };
      if (below) line.branches.push(below);
      if (genotype === own) {
        line.bots++;
        line.isSampled = true;
        line.x += wave(grid.u8(head, L.HUE));
        line.y += wave(grid.u8(head, L.HUE) + 64);
      }
      if (known) return;
      lines.set(genotype, line);
      below = line;
      if (founders.has(genotype) || tree.parentOf(genotype) === 0) return void tops.push(line);
    }
  });
  const downwards = [...tops];
  for (const line of downwards) downwards.push(...line.branches);
  for (const line of downwards.reverse()) {
    for (const { bots, x, y } of line.branches)
      [line.bots, line.x, line.y] = [line.bots + bots, line.x + x, line.y + y];
  }
  return tops;
}

/** Only roots, the living and forks are chosen, since they are there however lately the tree was pruned. */
export function findFoundings(tree: Tree, founders: ReadonlySet<number>): Founding[] {
  const population = tree.grid.counters.sum(L.COUNTER.population);
  const stride = Math.ceil(population / SAMPLED_BOTS);
  const least = Math.max(FEWEST_MEMBERS, population * LEAST_SHARE) / stride;
  const chosen: Line[] = [];
  for (const top of traceSample(tree, founders, stride)) {
    for (const waiting = [top]; waiting.length > 0; ) {
      const line = waiting.pop() as Line;
      if (line.bots < least) continue;
      const isNew =
        line === top
          ? !founders.has(top.genotype)
          : (line.isSampled || line.branches.length > 1) &&
            tree.grid.kernel.differences(line.genotype, top.genotype) >= LEAST_DIFFERENCE;
      if (isNew) chosen.push(line);
      else waiting.push(...line.branches);
    }
  }
  return chosen.map((line) => ({ genotype: line.genotype, hue: meanHue(line) }));
}
