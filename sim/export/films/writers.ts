// One interface for the writers of all film formats.
import type { Size, World } from '../../core/world.ts';
import { drawShot } from '../../pictures/draw.ts';
import { picturePieces } from '../../pictures/png.ts';
import type { Shot } from '../../pictures/shot.ts';
import { AviWriter } from './avi.ts';
import { GifWriter } from './gif.ts';
import type { FilmPlan } from './plan.ts';
import type { Sink } from './sink.ts';

export interface FilmWriter {
  /** The shot may move, and keeps its size. */
  add(world: World, shot: Shot): void;
  finish(): void;
}

/** Receives one frame as a PNG, for the formats that are a sequence of pictures. */
export type PictureTaker = (pieces: Iterable<Uint8Array>) => void;

export function fileWriter({ format, fps, frames }: FilmPlan, size: Size, sink: Sink): FilmWriter {
  const { width, height } = size;
  const writer =
    format === 'gif'
      ? new GifWriter(sink, size, fps)
      : new AviWriter(sink, { width, height, fps, frames, isRaw: format === 'rawAvi' });
  const pixels = new Int32Array(width * height);
  return {
    add(world: World, shot: Shot): void {
      drawShot(world, shot, pixels);
      writer.add(pixels);
    },
    finish: () => writer.finish(),
  };
}

export const picturesWriter = ({ format, withWorld }: FilmPlan, take: PictureTaker): FilmWriter => ({
  add: (world, shot) => take(picturePieces(world, shot, withWorld && format === 'frames')),
  finish: () => undefined,
});
