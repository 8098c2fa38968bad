// What a pattern file says before its cells: its name, size, rule and grid.
import { InputError, quoted } from '../../../core/errors.ts';
import type { Point, Size } from '../../../core/world.ts';
import type { Edges } from '../edges.ts';
import { MAX_SIDE } from '../params.ts';
import { type Rule, readRule } from '../rule.ts';
import { faultAt, type Line, linesOf, pastTheLimit, unreadableAt } from './pattern.ts';

/** An endless side is 0. */
interface BoundedGrid extends Size {
  readonly edges: Edges;
  readonly shift: Point;
}

export interface Heading {
  name?: string;
  rule?: Rule;
  grid?: BoundedGrid;
  /** The size that an RLE header states. */
  frame?: Size;
  /** Golly's place for the frame's top left, counted from the middle of the grid. */
  position?: Point;
  notice?: string;
  /** Whether the states are LifeHistory's, which mark cells and leave the rule as it is. */
  hasMarks?: boolean;
  /** The format, where the heading shows it. */
  format?: 'rle' | 'plaintext' | 'blocks' | 'places' | 'macrocell' | 'mcell';
  /** Where the first line of cells starts. */
  cellsAt: number;
}

// Not ^ with the flag m, which would also start a line after a U+2028 in a comment.
const RLE_HEADER = /(?<=^|\n)[ \t\u00a0]*(?:x|y|rule)[ \t\u00a0]*=/i;
const LONGEST_LINE = 2000;
/** How much text that is no comment may stand before an RLE header, such as a title copied along with it. */
const LONGEST_PROSE = 5000;

const OTHER_SHAPES: Readonly<Record<string, string>> = {
  K: 'a Klein bottle',
  C: 'a cross-surface',
  S: 'a sphere',
};

function unfitShape(shape: string, size: Size, shift: Point): string | null {
  if (shape !== 'T' && shape !== 'P') return OTHER_SHAPES[shape] ?? 'not known';
  if (shape === 'P' && (size.width === 0) !== (size.height === 0)) return 'an endless strip with dead edges';
  if (shift.x && shift.y) return 'shifted both ways';
  return (shift.x || shift.y) && (shape === 'P' || !size.width || !size.height) ? 'shifted, but no whole torus' : null;
}

/** Undefined for one that is endless both ways. */
export function readGrid(suffix: string): BoundedGrid | undefined {
  const plain = suffix.replace(/\s/g, '').toUpperCase();
  const [, shape = plain.match(/^[KCS]/)?.[0] ?? '', across, shiftX = 0, down = across, shiftY = 0] =
    plain.match(/^([TP])(\d+)([+-]\d{1,9})?(?:,(\d+)([+-]\d{1,9})?)?$/) ?? [];
  const width = Number(across);
  const height = Number(down);
  const unfit = unfitShape(shape, { width, height }, { x: Number(shiftX), y: Number(shiftY) });
  if (unfit) {
    throw new InputError(
      `The grid shape ${quoted(`:${suffix}`)} is ${unfit}. Vivarium has tori, as in :T60,20, :T60+5,20 and :T0,20, and dead edges, as in :P30,30.`,
    );
  }
  if (Math.max(width, height) > MAX_SIDE) throw new InputError(pastTheLimit(`The grid ${quoted(suffix)}`));
  if (width + height === 0) return undefined;
  const torus = width === 0 ? 'wrap-y' : height === 0 ? 'wrap-x' : 'wrap';
  const shift = { x: Number(shiftX) % width || 0, y: Number(shiftY) % height || 0 };
  return { edges: shape === 'T' ? torus : 'dead', width, height, shift };
}

export function noteRule(heading: Heading, text: string, line: Line, given: string): void {
  const [marked, ...suffix] = given
    .replace(/^[\s"']+/, '')
    .replace(/[\s"',;]+$/, '')
    .split(':');
  const name = marked.replace(/(?<=^life|\d[a-z]*)history\s*$/i, '');
  heading.hasMarks = name !== marked;
  try {
    const { rule, notice } = readRule(name || 'Life');
    heading.rule = rule;
    heading.notice = notice ?? undefined;
    heading.grid = suffix.length > 0 ? readGrid(suffix.join(':')) : undefined;
  } catch (error) {
    throw error instanceof InputError ? faultAt(text, line.at, error.message) : error;
  }
}

/** A rule may hold commas, so a field ends only where the next begins. */
function fieldsOf(header: string): Map<string, string> {
  const [, ...parts] = header.split(/(?:^|[\s,;#])([a-z]+)\s*=/i);
  const fields = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 2) fields.set(parts[at].toLowerCase(), parts[at + 1]);
  return fields;
}

/** Returns where the cells start, which is on the same line where its line ends were lost. */
function noteHeader(heading: Heading, text: string, line: Line): number {
  const start = line.text.slice(0, LONGEST_LINE);
  const cells = start.search(/(?<=[\w/]\s+)[\dbo.$A-Y]+[$!][^=]*$/);
  const header = cells < 0 ? start : start.slice(0, cells);
  const fields = fieldsOf(header);
  const sideOf = (name: string): number => {
    const value = fields.get(name)?.trim() ?? '0';
    const stray = value.match(/[^\d\s,;]/)?.[0];
    const hint = 'An RLE header reads like x = 3, y = 3, rule = B3/S23.';
    if (stray) throw unreadableAt(text, line.at + header.indexOf(value) + value.indexOf(stray), hint);
    const side = Number(value.replace(/\D/g, ''));
    if (side > MAX_SIDE) throw faultAt(text, line.at, pastTheLimit(`${name} = ${side}`));
    return side;
  };
  const frame = { width: sideOf('x'), height: sideOf('y') };
  if (fields.has('x')) heading.frame = frame;
  const rule = fields.get('rule') ?? fields.get('rules');
  if (rule !== undefined) noteRule(heading, text, line, rule);
  heading.format = 'rle';
  return line.at + header.length;
}

function noteComment(heading: Heading, text: string, line: Line): void {
  const comment = line.text.slice(0, LONGEST_LINE).trim();
  const version = comment.match(/^#\s*Life\s*1[.,]0([56])/i)?.[1];
  if (version) heading.format = version === '5' ? 'blocks' : 'places';
  if (comment.startsWith('!')) heading.format ??= 'plaintext';
  heading.name ??= comment.match(/^(?:#N\s|(?:!|#D)\s*Name:)\s*(\S.*)/is)?.[1];
  const [, x, y] = comment.match(/^#CXRLE.*Pos\s*=\s*(-?\d+),\s*(-?\d+)/i) ?? [];
  if (x) heading.position = { x: Number(x), y: Number(y) };
  const rule = /^#\s*x\s*=/i.test(comment)
    ? fieldsOf(comment).get('rule')
    : comment.match(/^(?:[#!]\s*rule\s*[:=]|#rule\s|#R(?![a-z]{2}))(.+)/i)?.[1];
  // In RLE, #R is also used for a place.
  if (rule !== undefined && !/^\s*[+-]?\d+[\s,]+[+-]?\d+$/.test(rule)) noteRule(heading, text, line, rule);
}

export function readHeading(text: string): Heading {
  const heading: Heading = { cellsAt: text.length };
  let headerAt: number | undefined;
  for (const line of linesOf(text)) {
    const first = line.text.match(/\S/)?.[0];
    if (first === undefined) continue;
    if (first === '#' || (first === '!' && heading.format !== 'rle')) {
      noteComment(heading, text, line);
    } else if (RLE_HEADER.test(line.text)) {
      const end = noteHeader(heading, text, line);
      if (end < line.at + line.text.length) return { ...heading, cellsAt: end };
    } else {
      headerAt ??= heading.format ? -1 : line.at + text.slice(line.at, line.at + LONGEST_PROSE).search(RLE_HEADER);
      if (line.at >= headerAt || line.text.includes('$')) return { ...heading, cellsAt: line.at };
    }
  }
  return heading;
}
