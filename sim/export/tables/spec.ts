// What a table supplies, so that the command line, the window and scripts can all offer it.
import type { Ancestor, Table } from '../../core/descent.ts';
import type { World, WorldKind } from '../../core/world.ts';
import type { StoredRange } from './stretch.ts';

interface TableFacts {
  /** As `--what` takes it. */
  readonly name: string;
  readonly label: string;
  /** A sentence on what has a row. */
  readonly help: string;
  /** For a table that only some worlds have. `what` ends the sentence "A life world has no …". */
  readonly needs?: { readonly what: string; isIn(kind: WorldKind): boolean };
}

/** It takes `--at`. */
export interface MomentTable extends TableFacts {
  /** It is in the ALife standard's form, and so can be written as Newick. */
  readonly isTree?: true;
  /** Must not change the world. */
  ofMoment(world: World): Table;
}

/** It takes `--from` and `--to`. */
export interface StretchTable extends TableFacts {
  /** For a table that takes `--every`: its default. */
  readonly every?: number;
  ofStretch(stretch: StoredRange): Table;
}

/** Sums over a stretch. With `--at`, or of a world alone, they are from the start. */
export type SumTable = MomentTable & StretchTable;

/** It takes `--at` and `--follow`. */
export interface LineTable extends TableFacts {
  /** Takes a creature's genotype, and then all its ancestors. */
  ofLine(line: readonly Ancestor[]): Table;
}

export type TableSpec = MomentTable | StretchTable | LineTable;
