import { itemNamed } from '../core/errors.ts';
import { hasPatterns, type PatternKind } from '../core/patterns.ts';
import type { WorldKind } from '../core/world.ts';
import { type GeneticKind, isGenetic } from '../genetics/genetics.ts';
import { bots } from './bots/index.ts';
import { gomoku } from './gomoku/index.ts';
import { life } from './life/index.ts';
import { stones } from './stones/index.ts';
import { wild } from './wild/index.ts';

export const WORLD_KINDS: readonly WorldKind[] = [bots, wild, stones, life, gomoku];

/** The one that a first start opens on. */
export const FIRST_KIND: WorldKind = wild;

export const WORLD_NAMES: readonly string[] = WORLD_KINDS.map(({ name }) => name);

export const kindNamed = (name: string): WorldKind => itemNamed('world', name, WORLD_KINDS);

/** Text that is no scene is read as a pattern for this one. */
export const PATTERN_KIND: PatternKind = WORLD_KINDS.filter(hasPatterns)[0];

/** Those whose creatures are gene programs. The first is the one that a genome is for, unless another is named. */
export const GENETIC_KINDS: readonly GeneticKind[] = [...new Set([bots, ...WORLD_KINDS].filter(isGenetic))];

export const geneticKindNamed = (name: string): GeneticKind => itemNamed('world with genomes', name, GENETIC_KINDS);
