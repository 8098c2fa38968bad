// Life patterns as sources and outputs.
import { InputError } from '../core/errors.ts';
import type { Scene } from '../core/setup.ts';
import type { World } from '../core/world.ts';
import { LifeEngine } from '../worlds/life/engine.ts';
import type { Grid } from '../worlds/life/grid.ts';
import { life } from '../worlds/life/index.ts';
import type { Box } from '../worlds/life/messages.ts';
import { layOutPattern } from '../worlds/life/patterns/placing.ts';
import { readPattern } from '../worlds/life/patterns/read.ts';
import { patternText } from '../worlds/life/patterns/write.ts';
import { writeText } from './replace.ts';

export const PATTERN_EXTENSION = '.rle';

export function patternScene(text: string): Scene {
  const pattern = readPattern(text);
  return {
    kind: life,
    // A pattern needs no random numbers, so a fixed seed gives each file one digest.
    seed: 0,
    notices: pattern.notices,
    layOut: (size, params) => layOutPattern(pattern, size, params),
  };
}

/** Refuses any world but Life. */
export function gridOf(world: World): Grid {
  if (world instanceof LifeEngine) return world.grid;
  throw new InputError(`Only a life world has a pattern for RLE, and this is a ${world.kind.name} world.`);
}

export function writePatternFile(path: string, world: World, within?: Box): void {
  writeText(path, patternText(gridOf(world), within));
}
