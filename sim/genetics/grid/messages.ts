// What the window is told about the bots of any world on the grid.

import type { Successor } from '../../core/following.ts';
import type { Question } from '../../core/questions.ts';
import type { Point } from '../../core/state.ts';
import type { StrainRecord } from '../../core/strains/messages.ts';
import type { AccountQuestions } from '../accounts/messages.ts';
import type { GuideQuestions } from '../guide/messages.ts';
import type { Activity, GeneticQuestions } from '../messages.ts';
import type { CensusQuestions } from './census/messages.ts';
import type { Figure } from './shapes.ts';

export { FLASH } from './artwork.ts';
export { STEP_X, STEP_Y } from './geometry.ts';
export { type Figure, spansOf } from './shapes.ts';
export type { Successor };

export interface GridMessages<Details extends GridDetails = GridDetails> {
  readonly action: Stroke | LandEdit;
  readonly questions: GeneticQuestions & CensusQuestions & AccountQuestions & GuideQuestions & StrainQuestions;
  readonly details: Details;
}

interface StrainQuestions {
  /** With the samples from this tick on. */
  readonly strains: Question<{ readonly from: number }, StrainRecord>;
  /** Where the followed bot is, while it lives. */
  readonly followed: Question<object, Point | null>;
}

export interface OrganView<Role extends string = string> {
  readonly direction: number;
  readonly role: Role;
  readonly pointer: number;
  readonly genome: readonly number[];
  /** How often each gene has been run since the bot was first followed. */
  readonly runs: readonly number[];
}

export type Death = 'starved' | 'old age' | 'eaten' | 'overgrown' | 'erased';

const CELL_BRUSHES = ['release', 'food', 'wall', 'erase', 'irradiate', 'water'] as const;
const GROUND_BRUSHES = ['brighten', 'dim', 'ground'] as const;
export const BRUSH_NAMES = [...CELL_BRUSHES, ...GROUND_BRUSHES, 'strain'] as const;
export const RELATIVES = ['genotype', 'family'] as const;
export type Relatives = (typeof RELATIVES)[number];
export type CellBrush = (typeof CELL_BRUSHES)[number];
export type GroundBrush = (typeof GROUND_BRUSHES)[number];
export const LARGEST_BRUSH = 64;
export const SOFTEST_EDGE = 32;

/** Files store it as it is. */
export interface Stroke extends Figure {
  readonly brush: (typeof BRUSH_NAMES)[number];
  /** For a release. */
  readonly genome?: readonly number[];
  readonly name?: string;
  /** What the bots that it releases or names are called from now on. */
  readonly strain?: string;
  /** For naming: the only trade that it takes, and who is named with those under the brush. */
  readonly trade?: string;
  readonly relatives?: Relatives;
  /** For the ground: what it gains, loses or becomes. */
  readonly value?: number;
  /** For the ground: over how many cells the stroke fades out at its edge. */
  readonly soft?: number;
  /** For the ground: whether it goes beneath any drought, so that what was painted is left when that ends. */
  readonly beneath?: boolean;
}

/** Replaces all ground and water. Files store it as it is. */
export interface LandEdit {
  /** Base64 of zlib of two bytes for each cell: first each ground less the one before it, then a 1 for each water. */
  readonly land: string;
  readonly width: number;
  readonly height: number;
  /** Of the picture that it came from. */
  readonly name: string;
  /** As for a stroke. */
  readonly beneath?: boolean;
}

export interface GridDetails<Role extends string = string> {
  readonly energy: number;
  readonly cap: number;
  readonly age: number;
  /** 0 where there is no limit. */
  readonly lifeSpan: number;
  readonly pointer: number;
  readonly genome: readonly number[];
  readonly organs: readonly OrganView<Role>[];
  /** Its family's colour, as a pixel. */
  readonly colour: number;
  /** The living bots of its genotype, itself included. */
  readonly clones: number;
  readonly genotypeSince: number;
  readonly generation: number;
  readonly offspring: number;
  readonly strain: string | null;
  /** Since it was first followed. */
  readonly activity: Activity;
  /** The ticks whose turns can be asked for, with the question `turn`. The last is left out. */
  readonly turns: { readonly from: number; readonly to: number };
  readonly death: Death | null;
  /** Once it has died: who lives, of its killer and of the young that it bore while it was followed. */
  readonly successors: readonly Successor[];
}
