// The microscope and the workbench. Every call names the conditions, since what a genome does depends on them.
import type {
  Assembly,
  Creature,
  Duel,
  Explanation,
  Genome,
  Knockout,
  Program,
} from '../../analysis/genomes/messages.ts';
import type { Params } from '../../core/params.ts';
import type { Wishes } from '../../core/setup.ts';
import type { Shape, Tally } from '../../worlds/bots/messages.ts';
import type { Call, Job } from '../messages.ts';

/** Parameters of the bots world. Those left out have their defaults. */
type Under<Args> = Args & { readonly params: Params };

export interface LibraryEntry extends Creature {
  readonly id: string;
  /** One that comes with Vivarium cannot be changed, only copied. */
  readonly isShipped: boolean;
}

export interface Library {
  readonly entries: readonly LibraryEntry[];
  /** Why any stored file could not be read. */
  readonly complaints: readonly string[];
}

export interface DishThing {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  /** For a head, its energy from 0 to 1. Otherwise 1. */
  readonly fullness: number;
}

export interface DishFrame {
  readonly side: number;
  readonly tick: number;
  readonly population: number;
  /** Of the ground, by cell, from 0 to 1. */
  readonly light: Float32Array;
  readonly things: readonly DishThing[];
  readonly tally: Tally;
}

export interface WorkbenchCalls {
  explain: Call<
    Under<{
      readonly genome: Genome;
      readonly pointer?: number;
      readonly seen?: { readonly tally: Tally; readonly who: string };
    }>,
    Explanation
  >;
  /** Null for a simple organ. */
  explainOrgan: Call<Under<{ readonly genome: Genome; readonly pointer: number }>, Program | null>;
  /** The text to edit: `source` where it gives this genome under these conditions, or else a listing. */
  programText: Call<Under<{ readonly genome: Genome; readonly source: string }>, string>;
  /** The same commands and branches as a fresh program. It is refused where that would not fit. */
  foldedText: Call<Under<{ readonly genome: Genome }>, string>;
  assemble: Call<Under<{ readonly text: string }>, Assembly>;
  /** From a one-line copy, plain numbers, a program, or the contents of a genome file. */
  readCreature: Call<Under<{ readonly text: string }>, Creature>;
  /** Runs the dish on. It starts afresh when the genome, the conditions or the seed have changed. */
  dish: Call<Under<{ readonly genome: Genome; readonly seed: number; readonly ticks: number }>, DishFrame>;
  knockout: Call<Under<{ readonly genome: Genome }>, Job<Knockout>>;
  duel: Call<Under<{ readonly rivals: readonly Pick<Creature, 'name' | 'genome'>[] }>, Job<Duel>>;
  library: Call<null, Library>;
  keepCreature: Call<Creature & { readonly id: string }>;
  dropCreature: Call<{ readonly id: string }>;
  /** Returns its id in the library. */
  importCreature: Call<Under<{ readonly ticket: number }>, string>;
  exportCreature: Call<Creature & { readonly ticket: number }>;
  /** Opens a new bots world that is sown with these genomes. */
  foundWorld: Call<{ readonly founders: readonly Genome[]; readonly wishes: Wishes }>;
}
