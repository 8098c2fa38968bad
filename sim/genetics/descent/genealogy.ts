// The tree of genotypes as lists and tables.
import type { Ancestor, Genealogy, GenotypeFacts, Table } from '../../core/descent.ts';
import type { Point } from '../../core/world.ts';
import type { Families } from './families.ts';

const NONE = 'none';
const OWN_COLUMNS: readonly string[] = ['count', 'genome', 'family', 'depth'];

export class TreeGenealogy implements Genealogy {
  constructor(private readonly families: Families) {}

  ancestors(): Ancestor[] {
    const { tree } = this.families;
    const head = tree.creatures.followed;
    const line: Ancestor[] = [];
    if (head) tree.prune();
    for (let each = head && tree.creatures.genotypeOf(head); each; each = tree.parentOf(each)) {
      const family = this.families.familyOf(each);
      line.push({
        ...tree.describe(each),
        family: family ? { id: family.id, name: family.name } : null,
        holders: tree.holdersOf(each),
      });
    }
    return line;
  }

  find({ born, place }: Pick<GenotypeFacts, 'born' | 'place'>): Point | null {
    const { tree } = this.families;
    let found = 0;
    tree.creatures.forEachHead((head) => {
      const origin = found ? null : tree.originOf(tree.creatures.genotypeOf(head));
      if (origin?.born === born && origin.place === place) found = head;
    });
    return found ? tree.creatures.pointOf(found) : null;
  }

  /** At one moment, a genotype has the same id in both tables. */
  private *genotypes(): Generator<{ genotype: number; id: number; parent: number; own: (string | number)[] }> {
    const { tree, founders } = this.families;
    const numbers = new Uint32Array(tree.memory.slots);
    for (const [index, genotype] of tree.putInOrder(founders, numbers).entries()) {
      const { genome, depth } = tree.describe(genotype);
      const above = tree.parentOf(genotype);
      const own = [tree.holdersOf(genotype), genome.join(' '), this.families.familyOf(genotype)?.name ?? '', depth];
      yield { genotype, id: index + 1, parent: above && numbers[tree.memory.slotOf(above)], own };
    }
  }

  phylogeny(): Table {
    const { tree } = this.families;
    return {
      header: ['id', 'ancestor_list', 'origin_time', 'destruction_time', ...OWN_COLUMNS],
      rows: this.genotypes().map(({ genotype, id, parent, own }) => [
        id,
        parent ? `[${parent}]` : '[]',
        tree.originOf(genotype).born,
        tree.diedAt(genotype) ?? NONE,
        ...own,
      ]),
    };
  }

  census(): Table {
    const { tree } = this.families;
    return {
      header: ['id', ...OWN_COLUMNS, 'origin_time'],
      rows: this.genotypes()
        .filter(({ genotype }) => tree.holdersOf(genotype) > 0)
        .map(({ genotype, id, own }) => [id, ...own, tree.originOf(genotype).born]),
    };
  }
}
