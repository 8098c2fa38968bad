// What the window is told about bots.
import type { OrganRole } from './commands.ts';

export type { OrganRole };

export interface GeneView {
  readonly value: number;
  /** The command that the gene is when the pointer comes to it, or `jump`. */
  readonly command: string;
  readonly help: string;
}

export interface OrganView {
  readonly direction: number;
  readonly role: OrganRole;
  readonly pointer: number;
  readonly genes: readonly GeneView[];
}

export interface BotDetails {
  readonly energy: number;
  readonly cap: number;
  readonly age: number;
  /** 0 where there is no limit. */
  readonly lifeSpan: number;
  readonly pointer: number;
  readonly genes: readonly GeneView[];
  readonly organs: readonly OrganView[];
  /** Its family's colour, as a pixel. */
  readonly colour: number;
  readonly diet: readonly { readonly label: string; readonly colour: string; readonly share: number }[];
  /** The living bots of its genotype, itself included. */
  readonly clones: number;
  readonly genotypeSince: number;
  readonly death: 'starved' | 'old age' | 'eaten' | null;
}

/** A close-up is a list of things, each this many numbers long, with these fields. */
export const THING_FIELDS = 7;
export const Thing = {
  shape: 0,
  x: 1,
  y: 2,
  /** A pixel. */
  colour: 3,
  /** Energy, from 0 to 255. */
  fullness: 4,
  /** For an organ, its direction from the head. */
  direction: 5,
  /** The direction of its last bite, or -1. */
  bite: 6,
} as const;

export const SHAPES = ['head', 'food', 'wall', 'idle', 'muscle', 'leaf', 'jaw', 'spike'] as const;
export type Shape = (typeof SHAPES)[number];
