// The census of a place: who lives in a box, beside the rest of the world.
import type { Box } from '../../../core/changes/messages.ts';
import type { Question } from '../../../core/questions.ts';
import type { ChartSpec } from '../../../core/world.ts';

export type { Box };

/** A `density` is heads per cell of land, a `share` is of the heads that it applies to, and a `mean` is in its own unit. */
export type Scale = 'density' | 'share' | 'mean';

export interface CensusRow {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly colour: string;
  readonly scale: Scale;
  /** Null where there is nothing to take it of. */
  readonly here: number | null;
  readonly rest: number | null;
  /** The sum in the box, which for a density or a share is a number of heads. */
  readonly total: number;
}

export interface PlaceCensus {
  readonly tick: number;
  /** Of the box. Walls and water are not land. */
  readonly landCells: number;
  readonly population: number;
  /** One cell in this many was read. With 1, the figures are exact. */
  readonly sampling: { readonly here: number; readonly rest: number };
  readonly rows: readonly CensusRow[];
  /** One or two sentences. */
  readonly findings: readonly string[];
  /** Their series name rows, whose totals they plot. */
  readonly charts: readonly ChartSpec[];
}

export interface CensusQuestions {
  readonly census: Question<{ readonly box: Box }, PlaceCensus>;
}
