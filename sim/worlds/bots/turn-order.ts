// The order of turns in a tick. A turn touches nothing more than 8 rows from where it began, so bands with a whole
// band between them can run at once and give the same bytes as one after the other.
import { draw, streamOf } from '../../core/random.ts';
import { FOR_ORDER } from './rules.ts';

export const MIN_BAND_ROWS = 16;

interface Band {
  /** Its first row in scan order. Rows wrap round, whatever the edges are. */
  readonly firstRow: number;
  readonly rows: number;
  readonly phase: number;
}

export interface TurnOrder {
  /** 1 to scan southwards, -1 northwards. */
  readonly rowStep: number;
  /** 1 to scan eastwards, -1 westwards. */
  readonly columnStep: number;
  /** A ring: each borders on the next, and the last on the first. Lower phases go first. */
  readonly bands: readonly Band[];
}

/** The borders shift and the whole plan is mirrored at random, so no seam shows and no side is favoured. */
export function turnOrder(seed: number, tick: number, height: number): TurnOrder {
  const stream = streamOf(seed, tick, FOR_ORDER);
  const start = draw(stream, 0) % height;
  const rowStep = draw(stream, 1) & 1 ? 1 : -1;
  const columnStep = draw(stream, 2) & 1 ? 1 : -1;
  const count = Math.max(1, Math.floor(height / MIN_BAND_ROWS));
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
