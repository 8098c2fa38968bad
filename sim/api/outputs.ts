// The files that a run writes, by extension.
import { existsSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { causeOf, InputError } from '../core/errors.ts';
import type { Point, World } from '../core/world.ts';
import { PATTERN_EXTENSION, writePatternFile } from '../files/pattern-file.ts';
import { checkWritable, writePieces } from '../files/replace.ts';
import { writeSceneFile } from '../files/scene-file.ts';
import { WORLD_EXTENSION } from '../files/sniff.ts';
import type { Simulation } from '../history/simulation.ts';
import { followNear } from '../pictures/following.ts';
import type { ShotRequest } from '../pictures/messages.ts';
import { picturePieces } from '../pictures/png.ts';
import { planPicture } from '../pictures/shot.ts';

export type PictureWriter = (path: string) => void;

export const extensionOf = (path: string): string => extname(path).toLowerCase();

const WRITERS: Readonly<Record<string, (path: string, simulation: Simulation, writePicture: PictureWriter) => void>> = {
  [WORLD_EXTENSION]: (path, simulation) => simulation.saver.saveCopy(path),
  '.json': (path, { world }) => writeSceneFile(path, world),
  '.png': (path, _simulation, writePicture) => writePicture(path),
  [PATTERN_EXTENSION]: (path, { world }) => writePatternFile(path, world),
};

export const RUN_OUTPUTS: readonly string[] = Object.keys(WRITERS);

export function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a) || !existsSync(b)) return resolve(a) === resolve(b);
  const first = statSync(a, { bigint: true });
  const second = statSync(b, { bigint: true });
  return first.dev === second.dev && first.ino === second.ino;
}

export function checkOutput(path: string, extensions: readonly string[], mayOverwrite: boolean): void {
  if (!extensions.includes(extensionOf(path))) {
    const isFilm = ['.gif', '.avi'].includes(extensionOf(path));
    const hint = isFilm ? ' For a film, write a .vivarium and give it to `vivarium export`.' : '';
    throw new InputError(
      `Cannot write ${path}: --out goes by extension, and here takes ${extensions.join(', ')}.${hint}`,
    );
  }
  checkWritable(path);
  if (existsSync(path) && !mayOverwrite) throw new InputError(`${path} exists already. Add --force to overwrite it.`);
}

/** Checks the request now, and writes the world as it stands later. */
export function shotWriter(
  world: World,
  asked: ShotRequest & { readonly follow?: Point } = {},
  withWorld: boolean = true,
): PictureWriter {
  // A pixel to a cell, unless there is a shape to show.
  const hasShapes = world.draw || asked.style !== undefined || asked.follow;
  const request = hasShapes ? asked : { ...asked, scale: asked.scale ?? 1 };
  planPicture(world, request);
  return (path) => {
    if (asked.follow) followNear(world, asked.follow);
    writePieces(path, picturePieces(world, planPicture(world, request), withWorld));
  };
}

/** A failure to write one output does not stop the others. */
export function writeOutputs(paths: readonly string[], simulation: Simulation, writePicture: PictureWriter): void {
  const failures: unknown[] = [];
  for (const path of paths) {
    try {
      WRITERS[extensionOf(path)](path, simulation, writePicture);
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 1) throw new Error(failures.map(causeOf).join('\n'));
  if (failures.length > 0) throw failures[0];
}
