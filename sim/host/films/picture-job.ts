// Writes a picture of a live world in slices, between which the page is answered.

import { type FileHandle, open } from 'node:fs/promises';
import type { Size, World } from '../../core/world.ts';
import { tempFile, writeAtomically } from '../../files/replace.ts';
import { samePosition } from '../../history/branch-path.ts';
import type { Simulation } from '../../history/simulation.ts';
import type { JobContext } from '../../jobs/job-list.ts';
import { runInSlices, type Wait } from '../../jobs/slices.ts';
import { stripsOf } from '../../pictures/draw.ts';
import type { ShotRequest } from '../../pictures/messages.ts';
import { pngPieces } from '../../pictures/png-format.ts';
import { planPicture } from '../../pictures/shot.ts';
import { worldChunks } from '../../pictures/world-chunks.ts';
import type { PagePixels } from './messages.ts';

export const pixelsOf = ({ rgba }: PagePixels): Int32Array => new Int32Array(rgba.slice().buffer);

function drawn(world: World, picture: ShotRequest | PagePixels): [Size, Iterable<Int32Array>] {
  if ('rgba' in picture) return [picture, [pixelsOf(picture)]];
  const shot = planPicture(world, picture);
  return [shot, stripsOf(world, shot)];
}

/** `simulationNow` throws once the world is closed. */
export async function writePicture(
  simulationNow: () => Simulation,
  path: string,
  { picture, withWorld }: { readonly picture: ShotRequest | PagePixels; readonly withWorld: boolean },
  { signal, report }: JobContext<never>,
): Promise<null> {
  const { world, position } = simulationNow();
  const [size, strips] = drawn(world, picture);
  function* reported(): Generator<Int32Array> {
    let pixels = 0;
    for (const strip of strips) {
      report({ share: pixels / (size.width * size.height) });
      pixels += strip.length;
      yield strip;
    }
    report({ share: 1, text: 'Putting the world in…' });
  }
  function checkUnchanged(): void {
    signal.throwIfAborted();
    const now = simulationNow();
    if (now.world !== world || !samePosition(now.position, position)) throw new Error('the world changed meanwhile');
  }
  function* writes(file: FileHandle): Generator<Wait, void> {
    checkUnchanged();
    for (const piece of pngPieces(size, reported(), withWorld ? worldChunks(world) : [])) {
      yield piece.length > 0 ? file.writeFile(piece) : undefined;
      checkUnchanged();
    }
  }
  await writeAtomically(path, tempFile, async (temp) => {
    const file = await open(temp, 'wx');
    try {
      await runInSlices(writes(file));
      await file.sync();
    } finally {
      await file.close();
    }
  });
  return null;
}
