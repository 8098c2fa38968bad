// Drawings as pixels, where there is no canvas.
import { pointsOnPath } from 'points-on-path';
import type { Drawing } from '../core/drawing.ts';
import { type Pixel, pixelOf } from '../core/picture.ts';

/** Samples to a pixel's side. */
const SAMPLES = 4;
/** How closely straight pieces follow a curve, in the measure of the library that cuts it. */
const CURVE_TOLERANCE = 0.05;

type Vertex = readonly [x: number, y: number];
type Segment = readonly [from: Vertex, to: Vertex];

interface Samples {
  readonly side: number;
  readonly colours: Int32Array;
}

const colourOf = (hex: string): Pixel => pixelOf(hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex);

/** By the non-zero rule, as SVG fills. */
function fill({ side, colours }: Samples, segments: readonly Segment[], colour: Pixel): void {
  for (let y = 0; y < side; y++) {
    const crossings = segments
      .filter(([[, fromY], [, toY]]) => fromY <= y !== toY <= y)
      .map(([[fromX, fromY], [toX, toY]]) => ({
        x: Math.max(0, Math.min(side, Math.ceil(fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)))),
        turn: Math.sign(toY - fromY),
      }))
      .sort((a, b) => a.x - b.x);
    let winding = 0;
    for (const [index, { x, turn }] of crossings.entries()) {
      if (winding !== 0) colours.fill(colour, y * side + crossings[index - 1].x, y * side + x);
      winding += turn;
    }
  }
}

function stroke(
  { side, colours }: Samples,
  [[fromX, fromY], [toX, toY]]: Segment,
  radius: number,
  colour: Pixel,
): void {
  const first = (a: number, b: number): number => Math.max(0, Math.ceil(Math.min(a, b) - radius));
  const last = (a: number, b: number): number => Math.min(side - 1, Math.max(a, b) + radius);
  const alongX = toX - fromX;
  const alongY = toY - fromY;
  const squaredLength = alongX * alongX + alongY * alongY || 1;
  for (let y = first(fromY, toY), lastY = last(fromY, toY); y <= lastY; y++) {
    for (let x = first(fromX, toX), lastX = last(fromX, toX); x <= lastX; x++) {
      const share = Math.max(0, Math.min(1, ((x - fromX) * alongX + (y - fromY) * alongY) / squaredLength));
      const offX = x - fromX - share * alongX;
      const offY = y - fromY - share * alongY;
      if (offX * offX + offY * offY <= radius * radius) colours[y * side + x] = colour;
    }
  }
}

function sampled(drawing: Drawing, side: number): Int32Array {
  const samples = { side, colours: new Int32Array(side * side) };
  // Whole numbers are the middles of samples.
  const scaled = (units: number): number => (units / 100 + 0.5) * side - 0.5;
  for (const { path, colour, width } of drawing) {
    const segments = pointsOnPath(path, CURVE_TOLERANCE).flatMap((points) => {
      const corners = points.map(([x, y]): Vertex => [scaled(x), scaled(y)]);
      const closed = corners.map((corner, index): Segment => [corner, corners[(index + 1) % corners.length]]);
      return width ? closed.slice(0, -1) : closed;
    });
    if (width) for (const segment of segments) stroke(samples, segment, (width * side) / 200, colourOf(colour));
    else fill(samples, segments, colourOf(colour));
  }
  return samples.colours;
}

/** A square of `size` pixels a side, within a clear border of one. Its colours are multiplied by their alpha. */
export function rasterise(drawing: Drawing, size: number): Int32Array {
  const side = size * SAMPLES;
  const samples = new Uint8Array(sampled(drawing, side).buffer);
  const sums = new Uint16Array(4 * (size + 2) ** 2);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const pixel = (1 + Math.floor(y / SAMPLES)) * (size + 2) + 1 + Math.floor(x / SAMPLES);
      for (let channel = 0; channel < 4; channel++) sums[4 * pixel + channel] += samples[4 * (y * side + x) + channel];
    }
  }
  return new Int32Array(Uint8Array.from(sums, (sum) => sum / SAMPLES ** 2).buffer);
}
