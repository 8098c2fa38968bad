// The order of turns in a tick. A band is a strip of whole rows. A turn touches nothing beyond its world's reach, so
// bands with a whole band between them can run at once and give the same bytes as one after the other.
import { draw, streamOf } from './random.ts';
import type { Setup } from './world.ts';

export interface Band {
  /** Its first row in scan order. Rows wrap round, whatever the edges are. */
  readonly firstRow: number;
  readonly rows: number;
  readonly phase: number;
}

export interface BandOrder {
  /** 1 to scan southwards, -1 northwards. */
  readonly rowStep: number;
  /** 1 to scan eastwards, -1 westwards. */
  readonly columnStep: number;
  /** A ring: each borders on the next, and the last on the first. Lower phases go first. */
  readonly bands: readonly Band[];
}

/** `reach` is the most rows between where a turn begins and any cell that it reads or writes. */
export const bandCount = (height: number, reach: number): number => Math.max(1, Math.floor(height / (2 * reach)));

/**
 * The borders shift and the scan is mirrored at random, so no seam shows and no side is favoured. `purpose` names the
 * world's random stream for this.
 */
export function bandOrder(
  { seed, tick, height }: Pick<Setup, 'seed' | 'tick' | 'height'>,
  reach: number,
  purpose: number,
): BandOrder {
  const stream = streamOf(seed, tick, purpose);
  const start = draw(stream, 0) % height;
  const rowStep = draw(stream, 1) & 1 ? 1 : -1;
  const columnStep = draw(stream, 2) & 1 ? 1 : -1;
  const count = bandCount(height, reach);
  const border = (index: number): number => Math.floor((index * height) / count);
  const bands: Band[] = [];
  for (let index = 0; index < count; index++) {
    // In a ring of odd length the last band borders on the first, so it needs a phase of its own.
    const phase = index === count - 1 && index % 2 === 0 ? 2 : index % 2;
    const firstRow = (start + height + rowStep * border(index)) % height;
    bands.push({ firstRow, rows: border(index + 1) - border(index), phase });
  }
  return { rowStep, columnStep, bands };
}
