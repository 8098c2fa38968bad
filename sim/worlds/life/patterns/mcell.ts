// MCell's files: a heading of keywords, and the cells as RLE on the #L lines.
import { InputError, quoted, within } from '../../../core/errors.ts';
import { MAX_STATES } from '../messages.ts';
import { type Heading, noteRule, readGrid } from './heading.ts';
import { faultAt, linesOf } from './pattern.ts';
import { rleRuns } from './rle.ts';
import type { Runs } from './runs.ts';

/** How far the first letter of a state past X lies from RLE's: a for p. */
const PREFIX_DISTANCE = 15;

export function readMCellHeading(text: string): Heading {
  const heading: Heading = { format: 'mcell', cellsAt: text.length };
  let board: string | undefined;
  let shape = 'P';
  for (const line of linesOf(text)) {
    const [, keyword = '', value = ''] = line.text.trim().match(/^#([a-z]+)\s*(.{0,2000})/i) ?? [];
    const key = keyword.toUpperCase();
    if (key === 'GAME' && !/^(life|generations)$/i.test(value)) {
      throw faultAt(
        text,
        line.at,
        `MCell's game ${quoted(value)} is another automaton. Vivarium runs its games Life and Generations.`,
      );
    }
    if (key === 'DIV')
      throw faultAt(text, line.at, "MCell's diversities change cells as it runs, and Vivarium has none.");
    if (key === 'RULE' || key === 'GOLLY') noteRule(heading, text, line, value);
    if (key === 'BOARD') board = value;
    if (key === 'WRAP') shape = Number(value) ? 'T' : 'P';
    if (key === 'L') heading.cellsAt = Math.min(heading.cellsAt, line.at);
  }
  if (board === undefined) return heading;
  const [, width, height] = board.match(/^(\d+)\s*[x×,]\s*(\d+)$/i) ?? [];
  if (!width) throw new InputError(`#BOARD is written like 40x30, not ${quoted(board)}.`);
  return { ...heading, grid: within('#BOARD', () => readGrid(`${shape}${width},${height}`)) };
}

/** A state that the rule lacks is the colour of a live cell. */
export function mcellRuns(text: string, states: number): Runs {
  // Every line is kept, so that an error names the right one.
  const rle = text
    .replace(/^[ \t]*#(?:L(?![a-z]{2})|.*)/gim, '')
    .replace(/[a-j]/g, (prefix) => String.fromCharCode(prefix.charCodeAt(0) + PREFIX_DISTANCE));
  const runs = rleRuns(rle, 0, MAX_STATES);
  return (visit) => runs((x, y, length, state) => visit(x, y, length, state < states ? state : 1));
}
