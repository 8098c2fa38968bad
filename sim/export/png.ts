import { encode } from 'fast-png';
import type { World } from '../core/world.ts';

/** The whole world in its first colouring, a pixel to each cell, or fewer where it is longer than `longestSide`. */
export function worldPng(world: World, longestSide: number = Number.POSITIVE_INFINITY): Uint8Array {
  const { width, height } = world.setup;
  const stride = Math.max(1, Math.ceil(Math.max(width, height) / longestSide));
  const [columns, rows] = [Math.ceil(width / stride), Math.ceil(height / stride)];
  const pixels = new Int32Array(columns * rows);
  world.paint({ left: 0, top: 0, columns, rows, stride }, world.kind.colourings[0].name, pixels);
  return encode({ width: columns, height: rows, data: new Uint8Array(pixels.buffer), channels: 4 });
}
