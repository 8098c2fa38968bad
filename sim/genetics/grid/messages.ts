// What the window is told about the bots of any world on the grid.
import type { Activity, GeneticQuestions } from '../messages.ts';

export interface GridMessages<Details extends GridDetails = GridDetails> {
  readonly action: Stroke;
  readonly questions: GeneticQuestions;
  readonly details: Details;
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

export const BRUSH_NAMES = ['release', 'food', 'wall', 'erase', 'irradiate'] as const;
export type BrushName = (typeof BRUSH_NAMES)[number];
export const LARGEST_BRUSH = 64;

/** The one action of such a world. Files store it as it is. */
export interface Stroke {
  readonly brush: BrushName;
  /** The brush's diameter in cells. */
  readonly size: number;
  readonly path: readonly (readonly [x: number, y: number])[];
  /** For a release. */
  readonly genome?: readonly number[];
  readonly name?: string;
}

/** The cells under a stroke as runs within rows, which may overlap. The preview and the edit both use it. */
export function* spansOf({
  size,
  path,
}: Pick<Stroke, 'size' | 'path'>): Generator<[y: number, from: number, to: number]> {
  const middle = (size - 1) / 2;
  const insets = Array.from({ length: size }, (_, row) =>
    Math.max(0, Math.ceil(middle - Math.sqrt((size * size) / 4 - (row - middle) * (row - middle)))),
  );
  for (const [x, y] of path) {
    const left = x - (size >> 1);
    const top = y - (size >> 1);
    for (const [row, inset] of insets.entries()) yield [top + row, left + inset, left + size - inset];
  }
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
  /** Since it was first followed. */
  readonly activity: Activity;
  /** The ticks whose turns can be asked for, with the question `turn`. The last is left out. */
  readonly turns: { readonly from: number; readonly to: number };
  readonly death: Death | null;
}
