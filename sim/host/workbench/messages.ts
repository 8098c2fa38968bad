// The microscope and the workbench. Every call names the conditions, since what a genome does depends on them.

import type { Params } from '../../core/params.ts';
import type { WorldOptions } from '../../core/setup.ts';
import type {
  Assembly,
  Creature,
  DishFrame,
  Duel,
  Explanation,
  Genome,
  Knockout,
  Observation,
  Program,
  RoundFrame,
  RoundName,
} from '../../genetics/messages.ts';
import type { Call, Job } from '../call-types.ts';

export interface NamedConditions {
  readonly world: string;
  /** Parameters that are left out have their defaults. */
  readonly params: Params;
}

type Under<Args> = Args & NamedConditions;

export type DuelSubject = Under<{ readonly rivals: readonly Pick<Creature, 'name' | 'genome'>[] }>;

export interface LibraryEntry extends Creature {
  readonly id: string;
  /** One that comes with Vivarium cannot be changed, only copied. */
  readonly isShipped: boolean;
}

export interface Library {
  readonly entries: readonly LibraryEntry[];
  /** An error message for each stored file that could not be read. */
  readonly errors: readonly string[];
  /** The world that a genome is for, where it names none. */
  readonly defaultWorld: string;
}

export interface Imported {
  readonly id: string;
  readonly world: string;
  /** False where the library held the very same creature, whose id this then is. */
  readonly isNew: boolean;
}

export interface WorkbenchCalls {
  explain: Call<
    Under<{
      readonly genome: Genome;
      readonly pointer?: number;
      readonly seen?: Observation;
    }>,
    Explanation
  >;
  /** Null for a simple organ. */
  explainOrgan: Call<Under<{ readonly genome: Genome; readonly pointer: number }>, Program | null>;
  /** The text to edit: `source` where it gives this genome under these conditions, or else a listing. */
  programText: Call<Under<{ readonly genome: Genome; readonly source: string }>, string>;
  /** The same commands and branches as a new program. It fails if that program does not fit in a genome. */
  foldedText: Call<Under<{ readonly genome: Genome }>, string>;
  assemble: Call<Under<{ readonly text: string }>, Assembly>;
  /** From a one-line copy, plain numbers, a program, or the contents of a genome file. */
  readCreature: Call<Under<{ readonly text: string }>, Creature>;
  /** Advances the dish. It restarts when the genome, the conditions or the seed have changed. */
  dish: Call<Under<{ readonly genome: Genome; readonly seed: number; readonly ticks: number }>, DishFrame>;
  knockout: Call<Under<{ readonly genome: Genome }>, Job<Knockout>>;
  duel: Call<DuelSubject, Job<Duel>>;
  /** Advances a round that is being watched. It restarts when anything but `ticks` has changed, such as the id `showing`. */
  duelRound: Call<DuelSubject & RoundName & { readonly showing: string; readonly ticks: number }, RoundFrame>;
  library: Call<{ readonly world: string }, Library>;
  keepCreature: Call<Creature & { readonly id: string }>;
  dropCreature: Call<{ readonly id: string }>;
  /** A file for another world goes to that world's part of the library. */
  importCreature: Call<Under<{ readonly ticket: number }>, Imported>;
  exportCreature: Call<Creature & { readonly ticket: number }>;
  /** Opens a new world that is sown with these genomes. */
  foundWorld: Call<{ readonly world: string; readonly founders: readonly Genome[]; readonly options: WorldOptions }>;
}
