// What set a family apart, and its genome with that put back.

import { genesRead } from '../genetics/genes-read.ts';
import { consensusOf, type Genome } from '../genetics/genome.ts';
import type { InstructionSet } from '../genetics/instruction-set.ts';
import { programOf } from '../genetics/program.ts';

export const commonestOf = (genomes: Iterable<Genome>): Genome =>
  Map.groupBy(genomes, String)
    .values()
    .reduce((most, each) => (each.length > most.length ? each : most))[0];

export const distance = (a: Genome, b: Genome): number => a.filter((gene, position) => gene !== b[position]).length;

const byDistanceFrom = (genome: Genome, others: readonly Genome[]): Genome[] =>
  others
    .map((other) => ({ other, apart: distance(genome, other) }))
    .sort((a, b) => a.apart - b.apart)
    .map(({ other }) => other);

/** A real genome that is typical of those most like this one. */
export function nearestKindTo(genome: Genome, others: readonly Genome[], howMany: number): Genome {
  const nearest = byDistanceFrom(genome, others).slice(0, howMany);
  return byDistanceFrom(consensusOf(nearest), nearest)[0];
}

/** A family's genome beside the one that it is compared with. */
export class GenomeComparison {
  /** The positions at which they differ, and which the family reads. */
  readonly suspects: readonly number[];
  private readonly unread: readonly number[];

  /** A gene that most of its `rivals` share with the family did not set it apart. */
  constructor(
    readonly genome: Genome,
    readonly before: Genome,
    rivals: readonly Genome[],
    readonly instructions: InstructionSet,
  ) {
    const isShared = (position: number): boolean =>
      2 * rivals.filter((rival) => rival[position] === genome[position]).length > rivals.length;
    const differing = [...genome.keys()].filter((position) => genome[position] !== before[position]);
    const read = this.readAmong(differing, genome);
    this.suspects = read.filter((position) => !isShared(position));
    this.unread = differing.filter((position) => !read.includes(position));
  }

  private readAmong(positions: readonly number[], genome: Genome): number[] {
    return genesRead(programOf(genome, this.instructions)).filter((position) => positions.includes(position));
  }

  /** A gene that is put back may open a path that has decayed since. The genes on that path are put back with it. */
  putBack(positions: readonly number[]): Genome {
    const withOld = (old: readonly number[]): Genome =>
      this.genome.map((gene, position) => (old.includes(position) ? this.before[position] : gene));
    return withOld([...positions, ...this.readAmong(this.unread, withOld([...positions, ...this.unread]))]);
  }
}
