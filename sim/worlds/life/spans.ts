// The cells in the form that is stored, hashed and moved to a grid of another shape. Each row that is not empty gives
// its y, its first word that is not empty, a count of words, and then those words of each plane.
import { checkPossible } from '../../core/bytes.ts';
import type { Point, Size } from '../../core/world.ts';
import { type Grid, type GridShape, planesFor } from './grid.ts';
import { TILE_HEIGHT } from './layout.ts';
import { isElementary } from './rule.ts';

const CHUNK_WORDS = 1 << 18;
const HEAD_WORDS = 3;

/** Each chunk is good until the next is asked for. */
export function* spansOf(grid: Grid): Generator<Int32Array> {
  const { planes, rowWords, words, shape } = grid;
  const mostInRow = HEAD_WORDS + planes * rowWords;
  const chunk = new Int32Array(Math.min(CHUNK_WORDS, shape.height * mostInRow) + mostInRow);
  let length = 0;
  for (let y = 0; y < shape.height; y++) {
    const first = grid.nextOccupied(y, 0);
    if (first === rowWords) continue;
    const end = grid.lastOccupied(y) + 1;
    chunk.set([y, first, end - first], length);
    length += HEAD_WORDS;
    for (let plane = 0; plane < planes; plane++) {
      const start = grid.rowStart(plane, y);
      chunk.set(words.subarray(start + first, start + end), length);
      length += end - first;
      chunk[length - 1] &= grid.maskOf(end - 1);
    }
    if (length < CHUNK_WORDS) continue;
    yield chunk.subarray(0, length);
    length = 0;
  }
  if (length > 0) yield chunk.subarray(0, length);
}

/** Of 32 cells, those that are alive or older than `lastAge`. Their planes lie `count` words apart from `at` on. */
function notDying(chunk: Int32Array, at: number, count: number, planes: number, lastAge: number): number {
  if (lastAge >> (planes - 1) !== 0) return chunk[at];
  let older = 0;
  for (let digit = 0; digit < planes - 1; digit++) {
    const bits = chunk[at + (digit + 1) * count];
    older = (lastAge >> digit) & 1 ? older & bits : older | bits;
  }
  return older | chunk[at];
}

/** Adds spans of a world with `states` states to an empty grid. States that the grid's rule lacks are left out. */
export function putSpans(grid: Grid, chunk: Int32Array, states: number, shift: Point): void {
  const { words, rowWords, shape } = grid;
  const planes = planesFor(states);
  const bits = shift.x & 31;
  const lastAge = shape.rule.states - 2;
  for (let at = 0; at < chunk.length; ) {
    const y = chunk[at] + shift.y;
    const first = chunk[at + 1] + (shift.x >> 5);
    const count = chunk[at + 2];
    at += HEAD_WORDS;
    checkPossible(y >= 0 && y < shape.height && first >= 0 && count > 0);
    checkPossible(first + count <= rowWords && at + planes * count <= chunk.length);
    for (let plane = 0; plane < Math.min(planes, grid.planes); plane++) {
      const start = grid.rowStart(plane, y);
      for (let word = 0; word < count; word++) {
        let cells = chunk[at + plane * count + word];
        if (plane > 0) cells &= ~notDying(chunk, at + word, count, planes, lastAge);
        words[start + first + word] |= cells << bits;
        if (bits > 0) words[start + first + word + 1] |= cells >>> (32 - bits);
      }
      words[start + rowWords - 1] &= grid.maskOf(rowWords - 1);
    }
    grid.touch(y, first, Math.min(first + count + 1, rowWords));
    at += planes * count;
  }
}

/** Gives a grid another size, rule or edges, and moves its cells by `shift`. */
export function reshape(grid: Grid, shape: GridShape, shift: Point): void {
  const { states } = grid.shape.rule;
  const chunks = Array.from(spansOf(grid), (chunk) => chunk.slice());
  grid.reset(shape);
  for (const chunk of chunks) putSpans(grid, chunk, states, shift);
  grid.settle();
}

/** A faster `reshape` for an open grid that grows. It usually copies whole bands, since it runs on one thread. */
export function enlarge(grid: Grid, size: Size, shift: Point): void {
  const { shape, planes, wordsToNextRow: stride } = grid;
  if (shift.x % 32 !== 0 || isElementary(shape.rule)) {
    reshape(grid, { ...shape, ...size }, shift);
    return;
  }
  const bands = Array.from({ length: grid.bands }, (_, band) => band * TILE_HEIGHT).flatMap((top) => {
    const used = grid.wordsInUse(top);
    const last = Math.min(top + TILE_HEIGHT, shape.height) - 1;
    if (!used) return [];
    const blocks = Array.from({ length: planes }, (_, plane) =>
      grid.words.slice(grid.rowStart(plane, top) + used[0], grid.rowStart(plane, last) + used[1]),
    );
    return {
      top: top + shift.y,
      last: last + shift.y,
      first: used[0] + shift.x / 32,
      count: used[1] - used[0],
      blocks,
    };
  });
  grid.reset({ ...shape, ...size });
  for (const { top, last, first, count, blocks } of bands) {
    for (const [plane, block] of blocks.entries()) {
      for (let from = 0, to = grid.rowStart(plane, top) + first; from < block.length; from += stride) {
        grid.words.set(block.subarray(from, from + count), to);
        to += grid.wordsToNextRow;
      }
    }
    for (const y of [top, last]) grid.touch(y, first, first + count);
  }
  grid.settle();
}
