// One interface for the writers of all film formats.
import type { World } from '../../core/world.ts';
import { drawShot } from '../../pictures/draw.ts';
import { picturePieces } from '../../pictures/png.ts';
import type { Shot } from '../../pictures/shot.ts';
import { AviWriter } from './avi.ts';
import { GifWriter } from './gif.ts';
import type { FilmPlan } from './plan.ts';
import type { Sink } from './sink.ts';

export interface FilmWriter {
  add(world: World): void;
  finish(): void;
}

/** Receives one frame as a PNG, for the formats that are a sequence of pictures. */
export type PictureTaker = (pieces: Iterable<Uint8Array>) => void;

export function fileWriter({ format, fps, frames }: FilmPlan, shot: Shot, sink: Sink): FilmWriter {
  const { width, height } = shot;
  const writer =
    format === 'gif'
      ? new GifWriter(sink, shot, fps)
      : new AviWriter(sink, { width, height, fps, frames, isRaw: format === 'rawAvi' });
  const pixels = new Int32Array(width * height);
  return {
    add(world: World): void {
      drawShot(world, shot, pixels);
      writer.add(pixels);
    },
    finish: () => writer.finish(),
  };
}

export const picturesWriter = ({ format, withWorld }: FilmPlan, shot: Shot, take: PictureTaker): FilmWriter => ({
  add: (world) => take(picturePieces(world, shot, withWorld && format === 'frames')),
  finish: () => undefined,
});
