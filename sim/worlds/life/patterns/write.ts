// A grid's cells as RLE.
import { InputError } from '../../../core/errors.ts';
import { openAxes, type Part, partsOf, type Surface } from '../edges.ts';
import type { Grid } from '../grid.ts';
import { writeCondition } from '../neighbourhoods.ts';
import { fillsTheVoid, isElementary, type Rule, writeRule } from '../rule.ts';
import { lettersOf } from './rle.ts';
import { type Box, boxRound, type Runs, type RunVisitor } from './runs.ts';

const LINE_LENGTH = 70;
const MOST_HELD_CHARACTERS = 20_000_000;

/** Takes runs in reading order, and gives their text a piece at a time. */
class Encoder {
  private readonly letters: readonly string[];
  private text = '';
  private column = 0;
  private x = 0;
  private y = 0;

  constructor(
    states: number,
    private readonly lineLength: number,
  ) {
    this.letters = states === 2 ? ['b', 'o'] : Array.from({ length: states }, (_, state) => lettersOf(state));
  }

  readonly add: RunVisitor = (x, y, length, state) => {
    if (y > this.y) this.put(y - this.y, '$');
    const gap = y > this.y ? x : x - this.x;
    if (gap > 0) this.put(gap, this.letters[0]);
    this.put(length, this.letters[state]);
    this.x = x + length;
    this.y = y;
  };

  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }

  end(): string {
    this.put(1, '!');
    return this.take();
  }

  private put(count: number, letters: string): void {
    const run = count === 1 ? letters : count + letters;
    if (this.column + run.length > this.lineLength) {
      this.text += '\n';
      this.column = 0;
    }
    this.text += run;
    this.column += run.length;
  }
}

/** On one line. The runs must come in reading order. */
export function encodeRuns(runs: Runs, states: number): string {
  const encoder = new Encoder(states, Infinity);
  runs(encoder.add);
  return encoder.end();
}

/** The runs of one row within a box, counted from the box's top left. */
function visitRow(grid: Grid, box: Box, y: number, visit: RunVisitor): void {
  const right = box.x + box.width;
  const endWord = Math.ceil((box.x + box.width) / 32);
  let start = 0;
  let end = 0;
  let state = 0;
  for (let word = grid.nextOccupied(y, box.x >> 5, endWord); word < endWord; ) {
    for (let bits = grid.occupied(y, word); bits !== 0; bits &= bits - 1) {
      const x = word * 32 + 31 - Math.clz32(bits & -bits);
      if (x < box.x || x >= right) continue;
      const next = grid.planes === 1 ? 1 : grid.get(x, y);
      if (x !== end || next !== state) {
        if (state > 0) visit(start - box.x, y - box.y, end - start, state);
        start = x;
        state = next;
      }
      end = x + 1;
    }
    word = grid.nextOccupied(y, word + 1, endWord);
  }
  if (state > 0) visit(start - box.x, y - box.y, end - start, state);
}

/** The same for a box that may go round a joined edge. `row` is counted from its top. */
function visitRowOfParts(grid: Grid, parts: readonly Part[], row: number, visit: RunVisitor): void {
  for (const { box, offset } of parts) {
    if (row < offset.y || row >= offset.y + box.height) continue;
    visitRow(grid, box, box.y + row - offset.y, (x, _, length, state) => visit(x + offset.x, row, length, state));
  }
}

export const wholeOf = ({ shape: { width, height } }: Grid): Box => ({ x: 0, y: 0, width, height });

/** A row at a time, so that a large grid streams. */
export function* cellsText(grid: Grid, box: Box, lineLength: number = Infinity): Generator<string> {
  const encoder = new Encoder(grid.shape.rule.states, lineLength);
  const parts = partsOf(grid.shape, box);
  for (let row = 0; row < box.height; row++) {
    visitRowOfParts(grid, parts, row, encoder.add);
    yield encoder.take();
  }
  yield encoder.end();
}

/** Round the cells within a box. */
export function trimmed(grid: Grid, box: Box): Box {
  const parts = partsOf(grid.shape, box);
  const found = boxRound((visit) => {
    for (let row = 0; row < box.height; row++) visitRowOfParts(grid, parts, row, visit);
  });
  return found ? { ...found, x: box.x + found.x, y: box.y + found.y } : { ...box, width: 0, height: 0 };
}

/** Golly 3 knows Generations only by digits, and no elementary rule with an odd number. */
function forGolly(rule: Rule): string | null {
  if (isElementary(rule)) return fillsTheVoid(rule) ? null : writeRule(rule);
  return rule.states === 2
    ? writeRule(rule)
    : `${writeCondition(rule.survival)}/${writeCondition(rule.birth)}/${rule.states}`;
}

function gridSuffix({ width, height, edges, shift }: Surface): string {
  const side = (cells: number, isOpen: boolean, by: number): string =>
    isOpen ? '0' : `${cells}${by > 0 ? '+' : ''}${by || ''}`;
  const open = openAxes(edges);
  return `:${edges === 'dead' ? 'P' : 'T'}${side(width, open.x, shift.x % width)},${side(height, open.y, shift.y % height)}`;
}

/** A whole RLE file of the cells in a box; without one, of the grid with its edges. */
export function* patternText(grid: Grid, within?: Box): Generator<string> {
  const { rule, edges } = grid.shape;
  const isBounded = !within && edges !== 'open';
  const box = isBounded ? wholeOf(grid) : trimmed(grid, within ?? wholeOf(grid));
  const suffix = isBounded ? gridSuffix(grid.shape) : '';
  const size = `x = ${box.width}, y = ${box.height}`;
  const spelling = forGolly(rule);
  // Golly skips #R, so it still reads the cells under a rule that it would refuse.
  yield spelling ? `${size}, rule = ${spelling}${suffix}\n` : `#R ${writeRule(rule)}${suffix}\n${size}\n`;
  yield* cellsText(grid, box, LINE_LENGTH);
  yield '\n';
}

/** For a text that has to be held whole. */
export function selectionText(pieces: Iterable<string>): string {
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length > MOST_HELD_CHARACTERS) {
      throw new InputError('The selection is too large to copy or move. It can be saved as a file.');
    }
  }
  return text;
}
