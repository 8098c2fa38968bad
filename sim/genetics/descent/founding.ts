// Finds the genotypes that should found a new family, from a sample of the creatures.
import type { Creatures, FoundingRules } from './creatures.ts';
import type { Tree } from './tree.ts';

/** A family starts with this share of its trade or of the population, and at least FEWEST_MEMBERS. */
const LEAST_SHARE = 0.03;
const FEWEST_MEMBERS = 12;
/** Its founder differs from the parent family's in this many genes, or has another trade. */
const LEAST_DIFFERENCE = 12;

const USUAL_RULES: FoundingRules = { sampleSize: 400, leastRootShare: LEAST_SHARE };

/** A genotype in the tree of the sample. */
interface Node {
  readonly genotype: number;
  readonly branches: Node[];
  /** The sampled creatures that have this genotype, and later also those that descend from it. */
  members: number;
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

function meanHue({ x, y }: Node): number {
  const fit = (hue: number): number => (x * wave(hue) + y * wave(hue + 64)) / Math.sqrt(lengthSquared(hue));
  const lengthSquared = (hue: number): number => wave(hue) * wave(hue) + wave(hue + 64) * wave(hue + 64);
  return HUES.reduce((best, hue) => (fit(hue) > fit(best) ? hue : best));
}

/** Builds the sample's tree, up to the founders of the families. Returns its roots. */
function traceSample(tree: Tree, founders: ReadonlySet<number>, heads: readonly number[]): Node[] {
  const { creatures } = tree;
  const nodes = new Map<number, Node>();
  const roots: Node[] = [];
  for (const head of heads) {
    const own = creatures.genotypeOf(head);
    for (let genotype = own, below: Node | undefined; ; genotype = tree.parentOf(genotype)) {
      const known = nodes.get(genotype);
      const node = known ?? { genotype, branches: [], members: 0, isSampled: false, x: 0, y: 0 };
      if (below) node.branches.push(below);
      if (genotype === own) {
        node.members++;
        node.isSampled = true;
        node.x += wave(creatures.hueOf(head));
        node.y += wave(creatures.hueOf(head) + 64);
      }
      if (known) break;
      nodes.set(genotype, node);
      below = node;
      if (founders.has(genotype) || tree.parentOf(genotype) === 0) {
        roots.push(node);
        break;
      }
    }
  }
  const downwards = [...roots];
  for (const node of downwards) downwards.push(...node.branches);
  for (const node of downwards.reverse()) {
    for (const { members, x, y } of node.branches) {
      node.members += members;
      node.x += x;
      node.y += y;
    }
  }
  return roots;
}

/** Every few creatures of one trade. */
export interface HeadSample {
  readonly trade: number;
  readonly population: number;
  readonly stride: number;
  readonly heads: number[];
}

/** A world without trades has one sample. */
export function* takeSamples(
  creatures: Creatures,
  { sampleSize }: FoundingRules = USUAL_RULES,
): Generator<void, HeadSample[]> {
  const { trades } = creatures;
  const populations = trades?.names.map((_, trade) => trades.populationOf(trade)) ?? [creatures.population];
  const samples = populations.map(
    (population, trade): HeadSample => ({ trade, population, stride: Math.ceil(population / sampleSize), heads: [] }),
  );
  const passed = populations.map(() => 0);
  yield* creatures.forEachHeadInParts((head) => {
    const { trade, stride, heads } = samples[trades?.ofHead(head) ?? 0];
    if (passed[trade]++ % stride === 0) heads.push(head);
  });
  return samples;
}

/** Only roots, living genotypes and forks are chosen. Pruning keeps those, so its timing cannot affect the result. */
function chooseFounders(tree: Tree, founders: ReadonlySet<number>, sample: HeadSample, leastRootShare: number): Node[] {
  const least = (share: number): number => Math.max(FEWEST_MEMBERS, sample.population * share) / sample.stride;
  const hasTrade = ({ genotype }: Node): boolean => (tree.creatures.trades?.ofGenotype(genotype) ?? 0) === sample.trade;
  const chosen: Node[] = [];
  for (const root of traceSample(tree, founders, sample.heads)) {
    for (const waiting = [root]; waiting.length > 0; ) {
      const node = waiting.pop() as Node;
      if (node.members < least(node === root || !hasTrade(root) ? leastRootShare : LEAST_SHARE)) continue;
      const isNew =
        node === root
          ? !founders.has(root.genotype)
          : (node.isSampled || node.branches.length > 1) &&
            (!hasTrade(root) || tree.memory.kernel.differences(node.genotype, root.genotype) >= LEAST_DIFFERENCE);
      if (isNew && hasTrade(node)) chosen.push(node);
      else waiting.push(...node.branches);
    }
  }
  return chosen;
}

/** The last trade's come first, since it has the fewest creatures and there may not be room for all. */
export function findFoundings(
  tree: Tree,
  founders: ReadonlySet<number>,
  samples: readonly HeadSample[],
  { leastRootShare }: FoundingRules = USUAL_RULES,
): Founding[] {
  return samples
    .toReversed()
    .flatMap((sample) => chooseFounders(tree, founders, sample, leastRootShare))
    .map((node) => ({ genotype: node.genotype, hue: meanHue(node) }));
}
