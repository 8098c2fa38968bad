// Keeps, from one moment on, every ancestor of the living, by reading the tree just before each pruning.
import type { GenotypeFacts, Survivor, Trace } from '../../core/descent.ts';
import { isSameGenotype, type Origin } from '../../core/descent.ts';
import { GENES } from '../genome.ts';
import type { Tree } from './tree.ts';

/** It has no genome, which would take many times the memory. A line that dies out is left to the garbage collector. */
interface Node extends Origin {
  readonly parent: Node | null;
  /** The parent's genes where they differ, each as position × GENES + value. */
  readonly was: readonly number[];
  /** The last of its line that was alive as the trace began. Null for that one itself, and for a later founder. */
  readonly first: Node | null;
  /** As the trace began. */
  readonly holders: number;
}

function* lineOf(start: Node, genome: readonly number[]): Generator<GenotypeFacts> {
  const genes = [...genome];
  for (let node: Node | null = start; node; node = node.parent) {
    yield { born: node.born, place: node.place, depth: node.depth, genome: [...genes] };
    for (const gene of node.was) genes[Math.floor(gene / GENES)] = gene % GENES;
  }
}

export class Tracer implements Trace {
  /** By genotype, as of the last reading. A slot may have been used again since. */
  private living = new Map<number, Node>();

  constructor(private readonly tree: Tree) {
    this.forEachGenotype((genotype) => {
      const holders = tree.holdersOf(genotype);
      this.living.set(genotype, { ...tree.originOf(genotype), parent: null, was: [], first: null, holders });
    });
    tree.beforePruning = (): void => this.read();
  }

  private forEachGenotype(visit: (genotype: number) => void): void {
    const { creatures } = this.tree;
    const genotypes = new Set<number>();
    creatures.forEachHead((head) => genotypes.add(creatures.genotypeOf(head)));
    for (const genotype of genotypes) visit(genotype);
  }

  private nodeFor(genotype: number, parent: Node | null): Node {
    const { tree } = this;
    const { bytes } = tree.memory;
    const above = tree.parentOf(genotype);
    const was: number[] = [];
    for (let position = 0; parent && position < GENES; position++) {
      if (bytes[above + position] !== bytes[genotype + position]) was.push(position * GENES + bytes[above + position]);
    }
    const { born, place, depth } = tree.originOf(genotype);
    return { born, place, depth, parent, was, first: parent && (parent.first ?? parent), holders: 0 };
  }

  private read(): void {
    const { tree, living: known } = this;
    const nodeOf = (genotype: number): Node | null => {
      const node = known.get(genotype);
      return node && isSameGenotype(node, tree.originOf(genotype)) ? node : null;
    };
    this.living = new Map();
    this.forEachGenotype((genotype) => {
      const unknown: number[] = [];
      let each = genotype;
      for (; each && !nodeOf(each); each = tree.parentOf(each)) unknown.push(each);
      let node = each ? nodeOf(each) : null;
      for (const below of unknown.reverse()) {
        node = this.nodeFor(below, node);
        known.set(below, node);
      }
      if (node) this.living.set(genotype, node);
    });
  }

  ancestorsOf(descendant: GenotypeFacts): GenotypeFacts[] {
    this.read();
    for (const living of this.living.values()) {
      for (let node: Node | null = living; node && node.born >= descendant.born; node = node.parent) {
        if (isSameGenotype(node, descendant)) return [...lineOf(node, descendant.genome)].slice(1);
      }
    }
    return [];
  }

  survivors(): Survivor[] {
    this.read();
    const found = new Map<Node, Survivor>();
    for (const [genotype, node] of this.living) {
      const first = node.first ?? node;
      if (first.holders === 0 || found.has(first)) continue;
      const [{ genome }] = [...lineOf(node, this.tree.describe(genotype).genome)].reverse();
      found.set(first, { genome, holders: first.holders });
    }
    return [...found.values()];
  }
}
