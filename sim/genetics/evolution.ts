// The four MODES measures of whether evolution goes on (Dolson, Vostinar, Wiser and Ofria, 2019).
import type { Survivor } from '../core/descent.ts';
import { sum } from '../core/sums.ts';
import { genesRead } from './genes-read.ts';
import type { InstructionSet } from './instruction-set.ts';
import type { Genome } from './messages.ts';
import { programOf } from './program.ts';

export interface Measures {
  readonly change: number;
  readonly novelty: number;
  readonly complexity: number;
  /** In bits. */
  readonly ecology: number;
}

/** Here all of an organ counts as read, since all of it is copied. */
function informativeGenes(genome: Genome, instructions: InstructionSet): number[] {
  const program = programOf(genome, instructions);
  const inOrgans = program.organs.flatMap(({ grownAt, genome: own }) =>
    own.map((_, index) => (grownAt + 1 + index) % genome.length),
  );
  return [...new Set([...genesRead(program), ...inOrgans])].sort((a, b) => a - b);
}

/** Takes one census after another. Genotypes that differ only in genes that are never read count as one. */
export class EvolutionMeter {
  private previous: ReadonlySet<string> = new Set();
  private readonly everSeen = new Set<string>();

  measure(survivors: readonly Survivor[], instructions: InstructionSet): Measures {
    const holders = new Map<string, number>();
    let complexity = 0;
    for (const survivor of survivors) {
      const read = informativeGenes(survivor.genome, instructions);
      const key = String.fromCharCode(...read.flatMap((position) => [position, survivor.genome[position]]));
      holders.set(key, (holders.get(key) ?? 0) + survivor.holders);
      complexity = Math.max(complexity, read.length);
    }
    const keys = [...holders.keys()];
    const change = keys.filter((key) => !this.previous.has(key)).length;
    const novelty = keys.filter((key) => !this.everSeen.has(key)).length;
    this.previous = new Set(keys);
    for (const key of keys) this.everSeen.add(key);
    // Sorted, so that the sum does not depend on the order in which they came.
    const counts = [...holders.values()].sort((a, b) => a - b);
    const total = sum(counts);
    const ecology = sum(counts.map((count) => (count / total) * Math.log2(total / count)));
    return { change, novelty, complexity, ecology };
  }
}
