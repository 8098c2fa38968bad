// A pattern in any of the formats, told apart by content.
import { InputError } from '../../../core/errors.ts';
import { formatCount } from '../../../core/numbers.ts';
import { MAX_SIDE } from '../params.ts';
import { type Heading, readHeading } from './heading.ts';
import { macrocellCells } from './macrocell.ts';
import { mcellRuns, readMCellHeading } from './mcell.ts';
import { pastTheLimit, unreadableAt, withPlainLineEnds } from './pattern.ts';
import { rleRuns } from './rle.ts';
import { blockRuns, isPlace, placeRuns, plaintextRuns } from './rows.ts';
import { boxRound, type PatternCells, type Runs } from './runs.ts';

export interface Pattern extends Readonly<Heading> {
  /** What the user should hear about how it was read. */
  readonly notices: readonly string[];
  /** Reads and checks the cells. `states` is for a file that names no rule. */
  cells(states: number): PatternCells;
}

const SAMPLE_LENGTH = 2000;
const SCRIPT_SAMPLE_LENGTH = 20_000;

const FORMATS = 'This is no pattern in RLE, plaintext, Life 1.05, Life 1.06, macrocell or MCell.';

const UNFINISHED = 'The pattern does not end with "!", so it may have been cut short.';

function formatOf(text: string, { format, cellsAt }: Heading): Heading['format'] {
  if (format && format !== 'blocks' && format !== 'plaintext') return format;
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
    case 'mcell':
      return mcellRuns(text, states);
    default:
      throw unreadableAt(text, cellsAt + Math.max(0, text.slice(cellsAt).search(/[^\s\dbo$]/)), FORMATS);
  }
}

const GARBLED_NAME = 'Its name is not in UTF-8, so some of its letters cannot be shown. The cells are not affected.';

/** Whether text that begins with a bracket is a pattern all the same. */
export const isMacrocell = (text: string): boolean => /^\s*\[M\d\]/i.test(text);

const MARKS_DROPPED =
  'This is LifeHistory, whose colours only mark cells. The marks were dropped, and it runs the same.';
const BOUNDARY_STATE = 6;

/** In LifeHistory the odd states are alive. */
const withoutMarks =
  (runs: Runs): Runs =>
  (visit) =>
    runs((x, y, length, state) => {
      if (state === BOUNDARY_STATE) {
        throw new InputError(
          `The cell (${x}, ${y}) is in LifeHistory's boundary state, 6 or F, which kills its neighbours. Vivarium lacks it, and without it the pattern would have another future.`,
        );
      }
      if (state % 2 === 1) visit(x, y, length, 1);
    });

function cellsOf(text: string, heading: Heading, ruleStates: number): PatternCells {
  const states = heading.hasMarks ? BOUNDARY_STATE + 1 : ruleStates;
  const tree = heading.format === 'macrocell' ? macrocellCells(text, heading.cellsAt, states) : null;
  const given = tree?.runs ?? runsOf(text, heading, states);
  const runs = heading.hasMarks ? withoutMarks(given) : given;
  const box = tree?.box ?? boxRound(runs) ?? { x: 0, y: 0, width: 0, height: 0 };
  if (Math.max(box.width, box.height) <= MAX_SIDE) return { runs, box };
  const what = tree ? 'macrocell pattern' : 'pattern';
  throw new InputError(pastTheLimit(`A ${what} of ${formatCount(box.width)} x ${formatCount(box.height)}`));
}

function headingOf(text: string): Heading {
  if (/^\s*#MCell/i.test(text)) return readMCellHeading(text);
  if (!isMacrocell(text)) return readHeading(text);
  // Its first line is made a comment, and the rest of its heading is as in RLE.
  return { ...readHeading(text.replace(/\[M/i, '#C')), format: 'macrocell', position: { x: 0, y: 0 } };
}

const GOLLY_SCRIPT = /^[ \t]{0,40}(local \w+ ?= ?golly\(\)|import golly|from glife import)/m;

export function readPattern(given: string): Pattern {
  if (/^\s*@RULE/.test(given)) throw new InputError('This is a rule table, which Vivarium does not run.');
  if (GOLLY_SCRIPT.test(given.slice(0, SCRIPT_SAMPLE_LENGTH))) {
    throw new InputError('This is a script, which Vivarium does not run. Run it in Golly, and save the pattern.');
  }
  const text = withPlainLineEnds(given);
  const heading = headingOf(text);
  if (heading.cellsAt === text.length) throw new InputError('The pattern lists no cells. Was it cut short?');
  const isUnfinished = formatOf(text, heading) === 'rle' && !text.includes('!', heading.cellsAt);
  return {
    ...heading,
    notices: [
      heading.notice,
      heading.hasMarks && MARKS_DROPPED,
      isUnfinished && UNFINISHED,
      heading.name?.includes('\ufffd') && GARBLED_NAME,
    ].filter((notice) => typeof notice === 'string'),
    cells: (states) => cellsOf(text, heading, heading.rule?.states ?? states),
  };
}
