// Which creatures of a past world belong to a family.
import type { GenotypeFacts } from '../core/descent.ts';
import { headsOf } from '../genetics/descent/creatures.ts';
import { GENES, type Genome } from '../genetics/genome.ts';
import type { Engine } from '../genetics/grid/engine-of.ts';

export interface Lineage {
  readonly founder: GenotypeFacts;
  /** Null in a world that has no trades. */
  readonly trade: string | null;
}

/** The heads that descend from the founder and keep its trade. It holds before the family was named, too. */
export function descendantsIn({ grid, families }: Engine, { founder, trade }: Lineage): number[] {
  const { tree } = families;
  const known = new Map<number, boolean>();
  const isFounder = (genotype: number): boolean => {
    const { born, place } = tree.originOf(families.familyOf(genotype)?.founder ?? genotype);
    const own = tree.originOf(genotype);
    return [{ born, place }, own].some((each) => each.born === founder.born && each.place === founder.place);
  };
  const descends = (genotype: number): boolean => {
    const line: number[] = [];
    let each = genotype;
    for (; each && !known.has(each) && !isFounder(each); each = tree.parentOf(each)) line.push(each);
    const answer = each !== 0 && (known.get(each) ?? true);
    for (const passed of line) known.set(passed, answer);
    return answer;
  };
  return headsOf(grid, (head) => grid.tradeOf(head) === trade && descends(grid.genotypeOf(head)));
}

export function genomeAt({ grid }: Engine, head: number): Genome {
  const genotype = grid.genotypeOf(head);
  return Array.from(grid.bytes.subarray(genotype, genotype + GENES));
}
