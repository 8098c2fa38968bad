// What the window and the terminal are told of why a family won.
import type { Box } from '../core/changes/messages.ts';
import type { Genome, Knockout } from '../genetics/messages.ts';

export type Verdict = 'selection' | 'luck' | 'unclear';

/** The replays of the family as it was, or with some genes put back. */
export interface Arm {
  readonly label: string;
  /** The positions that were put back. */
  readonly putBack: readonly number[];
  /** The family's share at the end of each replay. */
  readonly ends: readonly number[];
  /** In how many it got at least half as far as it really did. */
  readonly spread: number;
}

/** A gene that set the family apart. */
export interface Difference {
  readonly gene: number;
  readonly value: number;
  /** The value that is put back. */
  readonly before: number;
}

export interface GeneFinding extends Difference {
  /** The words after "Gene 14", such as "makes it turn left after a meal". */
  readonly does: string;
  /** The chance of so clear a difference if the gene did nothing, allowing for the other genes that were tried. */
  readonly p: number;
}

/** The place and stretch that are replayed. The box may run over an edge that joins. */
export interface ReplayedArea {
  readonly from: number;
  readonly to: number;
  readonly box: Box;
}

export interface Rise extends ReplayedArea {
  /** What the shares are of, such as "grazers". */
  readonly among: string;
  /** The family's share there at the start, and what it really was at the end. */
  readonly start: number;
  readonly end: number;
}

export interface Why {
  readonly family: string;
  readonly verdict: Verdict;
  /** The positions of the genes that mattered, the weightiest first. */
  readonly genes: readonly number[];
  readonly findings: readonly GeneFinding[];
  /** All that set it apart and are read. */
  readonly tested: readonly Difference[];
  readonly sentences: readonly string[];
  /** What was replayed, and what the replays leave out. */
  readonly method: string;
  /** Null where there was none to replay. */
  readonly rise: Rise | null;
  readonly arms: readonly Arm[];
}

export interface FamilyKnockout extends Knockout, ReplayedArea {
  /** The family's commonest. */
  readonly genome: Genome;
}
