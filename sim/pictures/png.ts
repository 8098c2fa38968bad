// A world as a PNG.
import type { World } from '../core/world.ts';
import { stripsOf } from './draw.ts';
import { joined, pngPieces } from './png-format.ts';
import { planPicture, type Shot, shrunk } from './shot.ts';
import { worldChunks } from './world-chunks.ts';

/** The world must stand still until the last piece. */
export const picturePieces = (world: World, shot: Shot, withWorld: boolean): Generator<Uint8Array> =>
  pngPieces(shot, stripsOf(world, shot), withWorld ? worldChunks(world) : []);

const shotPng = (world: World, shot: Shot): Uint8Array => joined(picturePieces(world, shot, false));

const PREVIEW_SIDE = 1280;

export const previewPng = (world: World, shot: Shot): Uint8Array => shotPng(world, shrunk(shot, PREVIEW_SIDE));

/** A few milliseconds of painting and packing. */
const STEP_PIXELS = 1 << 14;

/** The whole world in its first colouring. Only a world that draws itself gets more than a pixel to a cell. */
const thumbnailShot = (world: World, longestSide: number): Shot =>
  shrunk(planPicture(world, world.draw ? {} : { scale: 1 }), longestSide);

export const worldPng = (world: World, longestSide: number): Uint8Array =>
  shotPng(world, thumbnailShot(world, longestSide));

export function* worldPngInSteps(world: World, longestSide: number): Generator<void, Uint8Array> {
  const shot = thumbnailShot(world, longestSide);
  const pieces: Uint8Array[] = [];
  for (const piece of pngPieces(shot, stripsOf(world, shot, STEP_PIXELS))) {
    pieces.push(piece);
    yield;
  }
  return joined(pieces);
}
