import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

type Rgb = readonly [number, number, number];

// Blue against orange reads with any colour blindness.
const NEGATIVE: Rgb = [86, 168, 255];
const POSITIVE: Rgb = [255, 166, 64];
const ZERO: Rgb = [16, 20, 28];
const STRONGEST = 127;
/** How much of its colour a weight keeps while its input is 0. */
const IDLE_SHARE = 0.38;

export function heatOf(weight: number, isActive: boolean): Rgb {
  const share = (Math.abs(weight) / STRONGEST) * (isActive ? 1 : IDLE_SHARE);
  const [red, green, blue] = (weight < 0 ? NEGATIVE : POSITIVE).map(
    (full, channel) => ZERO[channel] + (full - ZERO[channel]) * share,
  );
  return [red, green, blue];
}

interface CellMapProps {
  readonly columns: number;
  readonly rows: number;
  readonly label: string;
  colourOf(cell: number): Rgb;
}

/** A pixel to each cell, scaled up by the page. */
export function CellMap({ columns, rows, label, colourOf }: CellMapProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = new ImageData(columns, rows);
    image.data.fill(255);
    for (let cell = 0; cell < columns * rows; cell++) image.data.set(colourOf(cell), 4 * cell);
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  });
  return <canvas ref={canvas} class="cell-map" width={columns} height={rows} role="img" aria-label={label} />;
}
