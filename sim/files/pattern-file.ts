// Patterns as sources and outputs.
import { InputError } from '../core/errors.ts';
import type { Scene } from '../core/setup.ts';
import type { Point, Size, World } from '../core/world.ts';
import { PATTERN_KIND } from '../worlds/registry.ts';
import { writeText } from './replace.ts';

const { patterns } = PATTERN_KIND;

export const PATTERN_EXTENSION: string = patterns.extension;

export const patternScene = (text: string): Scene => ({ ...patterns.read(text), kind: PATTERN_KIND });

/** Refuses at once a world that has no pattern. The text is made only as it is read. */
export function patternTextOf(world: World, box?: Point & Size): Iterable<string> {
  if (world.patternText) return world.patternText(box);
  throw new InputError(
    `Only a ${PATTERN_KIND.name} world has a pattern for ${patterns.name}, and this is a ${world.kind.name} world.`,
  );
}

export function writePatternFile(path: string, world: World, box?: Point & Size): void {
  writeText(path, patternTextOf(world, box));
}
