// The words of a genome's text, with their places.
import type { Fault } from './messages.ts';

export interface Token {
  /** In lower case. */
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

/** Thrown if the rest of a line cannot be read. */
export class TextFault extends Error implements Fault {
  readonly from: number;
  readonly to: number;

  constructor({ from, to }: Pick<Token, 'from' | 'to'>, message: string) {
    super(message);
    this.from = from;
    this.to = to;
  }
}

/**
 * A spreadsheet's #N/A is not a comment, or it would hide the genes after it. A Markdown code fence is one.
 * A comment ends at CR or LF, and not at U+2028 or U+2029.
 */
const COMMENT = /(#(?!N\/A|[A-Z/0]+[!?])|\/\/|```)[^\r\n]*/g;
/** The text around a list that is copied from a scene or a program: `"genome": [`, `best = np.array([`. */
const BEFORE_A_LIST = /^\s*(?:"genome"\s*:\s*|\w[\w ]*=\s*)?(?:[a-z][\w.]*\((?:\d+\)\s*)?)?(?=\[\s*\d)/i;
/** Brackets, quotes, commas, semicolons and every kind of space are only separators. */
const WORD = /[^\s\u200b\p{Cc},;:|()[\]{}<>"'“”‘’]+:?|:/gu;

const blanked = (text: string): string => text.replace(/[^\r\n]/g, ' ');

/** Comments are replaced with spaces, so that offsets do not change. */
export const withoutComments = (text: string): string => text.replace(COMMENT, blanked).replace(BEFORE_A_LIST, blanked);

/** The lines that have any words. A label keeps its colon. */
export function linesOf(text: string): Token[][] {
  return [...withoutComments(text).matchAll(/[^\r\n]+/g)]
    .map((line) =>
      [...line[0].matchAll(WORD)].map(({ 0: word, index }) => ({
        text: word.normalize('NFKC').toLowerCase(),
        from: line.index + index,
        to: line.index + index + word.length,
      })),
    )
    .filter((tokens) => tokens.length > 0);
}

export const isNumeric = ({ text }: Token): boolean => /^[-+−.]?\d/.test(text);
