// A world whose cells can be kept as text in a format that other programs share.
import type { Scene } from './setup.ts';
import type { WorldKind } from './world.ts';

// For a pattern that comes from no file, in place of the file's name.
export const PASTED_PATTERN = 'A pasted pattern';
export const NO_PATTERN = 'The text cannot be used as a pattern';

export interface PatternFormat {
  /** Of the format that is written. */
  readonly name: string;
  readonly extension: string;
  /** Those that only patterns have. */
  readonly readExtensions: readonly string[];
  /** Whether a text begins as only a pattern does. One that does not may still be a pattern. */
  recognises(text: string): boolean;
  read(text: string): Omit<Scene, 'kind'>;
  /** The name that a pattern gives itself. */
  nameIn(text: string, fallback: string): string;
}

/** Its worlds have `patternText`. */
export interface PatternKind extends WorldKind {
  readonly patterns: PatternFormat;
}

export const hasPatterns = (kind: WorldKind): kind is PatternKind => 'patterns' in kind;
