// The tree of genotypes as lists and tables.

import {
  type Ancestor,
  type Genealogy,
  type GenotypeFacts,
  genotypeId,
  type Table,
  type Trace,
} from '../../core/descent.ts';
import { finish } from '../../core/steps.ts';
import type { Point } from '../../core/world.ts';
import { headsOf } from './creatures.ts';
import type { Families } from './families.ts';
import { nameOf } from './identity.ts';
import { Numbering } from './numbering.ts';
import { Tracer } from './tracer.ts';

const NONE = 'none';
const OWN_COLUMNS: readonly string[] = ['count', 'genome', 'family', 'depth'];

type Cells = (string | number)[];

/** What a world adds to the table of its creatures. */
export interface CreatureColumns {
  readonly header: readonly string[];
  cellsOf(head: number): Cells;
  /** The user's own words that the cells may hold. */
  words(): string[];
}

interface Listed {
  readonly genotype: number;
  readonly id: number;
  readonly parent: number;
  readonly facts: GenotypeFacts;
  readonly own: Cells;
}

export class TreeGenealogy implements Genealogy {
  constructor(
    private readonly families: Families,
    private readonly columns: CreatureColumns,
  ) {}

  ancestors(): Ancestor[] {
    const { tree } = this.families;
    const head = tree.creatures.followed;
    const line: Ancestor[] = [];
    if (head) tree.prune();
    for (let each = head && tree.creatures.genotypeOf(head); each; each = tree.parentOf(each)) {
      const family = this.families.familyOf(each);
      line.push({
        ...tree.describe(each),
        family: family ? { id: family.id, name: nameOf(this.families, family) } : null,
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

  commonest(): Point | null {
    const { tree } = this.families;
    const holdersAt = (head: number): number => tree.holdersOf(tree.creatures.genotypeOf(head));
    let found = 0;
    tree.creatures.forEachHead((head) => {
      if (!found || holdersAt(head) > holdersAt(found)) found = head;
    });
    return found ? tree.creatures.pointOf(found) : null;
  }

  trace(): Trace {
    return new Tracer(this.families.tree);
  }

  /** Gives a genotype's family by name. */
  private familyNames(): { readonly words: string[]; of(genotype: number): string } {
    const { families } = this;
    const words = families.history.families.map((family) => nameOf(families, family));
    return { words, of: (genotype) => words[families.tree.labelOf(genotype) - 1] ?? '' };
  }

  /**
   * The living and their ancestors. The founders of families that have died out are numbered but left out, since
   * other programs take each tip for a living one. At one moment, a genotype has the same id in both tables.
   */
  private *genotypes(): Generator<Listed> {
    const { tree, founders } = this.families;
    const names = this.familyNames();
    tree.prune();
    const numbering = new Numbering(tree, founders);
    finish(numbering.addLiving());
    const parentOf = (genotype: number): number => {
      const above = tree.parentOf(genotype);
      return above && numbering.numberOf(above);
    };
    const livesOn = new Uint8Array(numbering.count + 1);
    for (let id = numbering.count; id > 0; id--) {
      if (tree.holdersOf(numbering.genotypeOf(id)) > 0) livesOn[id] = 1;
      livesOn[parentOf(numbering.genotypeOf(id))] |= livesOn[id];
    }
    for (let id = 1; id <= numbering.count; id++) {
      if (!livesOn[id]) continue;
      const genotype = numbering.genotypeOf(id);
      const facts = tree.describe(genotype);
      const own = [tree.holdersOf(genotype), facts.genome.join(' '), names.of(genotype), facts.depth];
      yield { genotype, id, parent: parentOf(genotype), facts, own };
    }
  }

  phylogeny(): Table {
    const { tree } = this.families;
    return {
      header: ['id', 'ancestor_list', 'origin_time', 'destruction_time', ...OWN_COLUMNS, 'genotype'],
      rows: this.genotypes().map(({ genotype, id, parent, facts, own }) => [
        id,
        parent ? `[${parent}]` : '[]',
        facts.born,
        tree.diedAt(genotype) ?? NONE,
        ...own,
        genotypeId(facts),
      ]),
      words: this.familyNames().words,
    };
  }

  census(): Table {
    const { tree } = this.families;
    const { memory } = tree;
    const isListed = new Uint8Array(memory.slots);
    const firstOfGenome = (genotype: number): number => {
      // All the genotypes with one genome are given the same twin.
      const slot = memory.slotOf(memory.kernel.findTwin(genotype));
      const isFirst = 1 - isListed[slot];
      isListed[slot] = 1;
      return isFirst;
    };
    return {
      header: ['id', ...OWN_COLUMNS, 'origin_time', 'genotype', 'first_of_genome'],
      rows: this.genotypes()
        .filter(({ genotype }) => tree.holdersOf(genotype) > 0)
        .map(({ genotype, id, facts, own }) => [id, ...own, facts.born, genotypeId(facts), firstOfGenome(genotype)]),
      words: this.familyNames().words,
    };
  }

  creatures(): Table {
    const { columns } = this;
    const { tree } = this.families;
    const names = this.familyNames();
    const heads = headsOf(tree.creatures);
    return {
      header: ['x', 'y', ...columns.header, 'family', 'genotype', 'genome'],
      rows: heads.values().map((head) => {
        const { x, y } = tree.creatures.pointOf(head);
        const genotype = tree.creatures.genotypeOf(head);
        const facts = tree.describe(genotype);
        return [x, y, ...columns.cellsOf(head), names.of(genotype), genotypeId(facts), facts.genome.join(' ')];
      }),
      words: [...columns.words(), ...names.words],
    };
  }
}
