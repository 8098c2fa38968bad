// A pattern in any of the formats, told apart by content.
import { InputError } from '../../../core/errors.ts';
import { formatCount } from '../../../core/numbers.ts';
import { MAX_SIDE } from '../params.ts';
import { type Heading, readHeading } from './heading.ts';
import { pastTheLimit, unreadableAt, withPlainLineEnds } from './pattern.ts';
import { rleRuns } from './rle.ts';
import { blockRuns, isPlace, placeRuns, plaintextRuns } from './rows.ts';
import { type Box, boxRound, type Runs } from './runs.ts';

export interface Pattern extends Readonly<Heading> {
  /** What the user should hear about how it was read. */
  readonly notices: readonly string[];
  /** Reads and checks the cells. `states` is for a file that names no rule. */
  cells(states: number): PatternCells;
}

interface PatternCells {
  readonly runs: Runs;
  /** Round the cells in a state other than 0. */
  readonly box: Box;
}

const SAMPLE_LENGTH = 2000;

const FORMATS = 'This is no pattern in RLE, plaintext, Life 1.05 or Life 1.06.';

const UNFINISHED = 'The pattern does not end with "!", so it may have been cut short.';

function formatOf(text: string, { format, cellsAt }: Heading): Heading['format'] {
  if (format === 'rle' || format === 'places') return format;
  const sample = text.slice(cellsAt, cellsAt + SAMPLE_LENGTH).trimStart();
  const [firstLine] = sample.split('\n');
  // Some files call themselves Life 1.05 and list places.
  if (isPlace(firstLine)) return 'places';
  if (format === 'blocks') return format;
  const [cells] = sample.split('!');
  // Any letter is a cell in RLE, so without a header only its look tells it from prose or from damaged plaintext.
  const isTwoState =
    /^[\d\s$]*[boxyz]/.test(cells) && !/[.*]/.test(cells) && (cells.includes('$') || /^[\d\sbo]*$/.test(cells));
  const isMultiState = /^[\d\s.$A-NP-Xp-y]*$/.test(cells) && /[A-X]/.test(cells) && /[\d$]/.test(cells);
  if ((isTwoState && /[\db$!]/.test(sample)) || isMultiState) return 'rle';
  if (/(?:^|\n)[ \t]*#P(?![a-z])/i.test(text)) return 'blocks';
  if (format || /^([.*]|[Oo](?![a-np-z]{2}))/.test(firstLine)) return 'plaintext';
  // The reader then names what is wrong with it.
  return /^[\d$bo]{3}/.test(firstLine) && /[$!]/.test(sample) ? 'rle' : undefined;
}

function runsOf(text: string, heading: Heading, states: number): Runs {
  const { cellsAt } = heading;
  switch (formatOf(text, heading)) {
    case 'rle':
      return rleRuns(text, cellsAt, states);
    case 'plaintext':
      return plaintextRuns(text, cellsAt);
    case 'blocks':
      return blockRuns(text);
    case 'places':
      return placeRuns(text);
    default:
      throw unreadableAt(text, cellsAt + Math.max(0, text.slice(cellsAt).search(/[^\s\dbo$]/)), FORMATS);
  }
}

const GARBLED_NAME = 'Its name is not in UTF-8, so some of its letters cannot be shown. The cells are not affected.';

/** Whether text that begins with a bracket is a pattern all the same. */
export const isMacrocell = (text: string): boolean => /^\s*\[M\d\]/i.test(text);

export function readPattern(given: string): Pattern {
  if (isMacrocell(given)) {
    throw new InputError('This is a macrocell file, which Vivarium does not read. Golly can save it as RLE.');
  }
  if (/^\s*#MCell/i.test(given)) {
    throw new InputError('This is an MCell file, which Vivarium does not read. Golly can save it as RLE.');
  }
  if (/^\s*@RULE/.test(given)) throw new InputError('This is a rule table, which Vivarium does not run.');
  const text = withPlainLineEnds(given);
  const heading = readHeading(text);
  if (heading.cellsAt === text.length) throw new InputError('The pattern lists no cells. Was it cut short?');
  const isUnfinished = formatOf(text, heading) === 'rle' && !text.includes('!', heading.cellsAt);
  return {
    ...heading,
    notices: [heading.notice, isUnfinished && UNFINISHED, heading.name?.includes('\ufffd') && GARBLED_NAME].filter(
      (notice) => typeof notice === 'string',
    ),
    cells(states) {
      const runs = runsOf(text, heading, heading.rule?.states ?? states);
      const box = boxRound(runs) ?? { x: 0, y: 0, width: 0, height: 0 };
      if (Math.max(box.width, box.height) <= MAX_SIDE) return { runs, box };
      throw new InputError(pastTheLimit(`A pattern of ${formatCount(box.width)} x ${formatCount(box.height)}`));
    },
  };
}
