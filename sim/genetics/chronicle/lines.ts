// Finds the line of descent that carries a trait. A trait that falls on creatures by chance has none.
import type { Tree } from '../descent/tree.ts';
import type { HeadTest } from './look.ts';

/** At least this share of a line's members show the trait. The young often do not yet. */
const LEAST_SHARE_IN_LINE = 0.25;
const FEWEST_BEARERS = 10;
/** In standard deviations. It is high because the best of hundreds of lines is taken. */
const LEAST_EXCESS = 5;
/** A trait that is this common cannot stand out in one line. */
const USUAL_SHARE = 0.5;

export interface LineOfDescent {
  /** The last common ancestor of its members. */
  readonly genotype: number;
  /** Its share of the sample. */
  readonly share: number;
}

interface SampledNode {
  readonly genotype: number;
  readonly above: SampledNode | undefined;
  members: number;
  bearers: number;
  branches: number;
  isSampled: boolean;
}

/** The sample's genotypes and their ancestors, parents first, each counted with its descendants. */
function sampledTree(tree: Tree, sample: readonly number[], has: HeadTest): SampledNode[] {
  const nodes = new Map<number, SampledNode>();
  for (const head of sample) {
    const unknown: number[] = [];
    let genotype = tree.creatures.genotypeOf(head);
    for (; genotype !== 0 && !nodes.has(genotype); genotype = tree.parentOf(genotype)) unknown.push(genotype);
    let own = nodes.get(genotype);
    for (const below of unknown.reverse()) {
      if (own) own.branches++;
      own = { genotype: below, above: own, members: 0, bearers: 0, branches: 0, isSampled: false };
      nodes.set(below, own);
    }
    if (!own) continue;
    own.isSampled = true;
    own.members++;
    own.bearers += Number(has(head));
  }
  const ordered = [...nodes.values()];
  for (const node of ordered.toReversed()) {
    if (!node.above) continue;
    node.above.members += node.members;
    node.above.bearers += node.bearers;
  }
  return ordered;
}

/** Only living genotypes and forks are chosen. Pruning keeps those, so its timing cannot affect the result. */
export function lineWith(tree: Tree, sample: readonly number[], has: HeadTest): LineOfDescent | null {
  const overall = sample.filter(has).length / sample.length;
  const expected = Math.min(USUAL_SHARE, Math.max(LEAST_SHARE_IN_LINE, 2 * overall));
  const scoreOf = ({ members, bearers }: SampledNode): number => bearers - expected * members;
  const isBeyondChance = ({ members, bearers }: SampledNode): boolean =>
    overall >= USUAL_SHARE ||
    bearers - overall * members >= LEAST_EXCESS * Math.sqrt(members * overall * (1 - overall));
  let best: SampledNode | undefined;
  for (const node of sampledTree(tree, sample, has)) {
    if ((!node.isSampled && node.branches < 2) || node.bearers < FEWEST_BEARERS || !isBeyondChance(node)) continue;
    if (scoreOf(node) > (best ? scoreOf(best) : 0)) best = node;
  }
  return best ? { genotype: best.genotype, share: best.members / sample.length } : null;
}

/** The birth of the mutant that a line began with. Null for a founder's line, or for one that is most of the sample. */
export const mutantBirthOf = (tree: Tree, line: LineOfDescent | null): number | null =>
  line && line.share < USUAL_SHARE && tree.parentOf(line.genotype) !== 0 ? tree.originOf(line.genotype).born : null;
