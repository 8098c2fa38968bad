// Reads the lines of the assembly language. assemble.ts lays them out as genes.
import { quoted, unknownName } from '../../core/errors.ts';
import type { Command, Language, OrganRole } from '../../worlds/bots/commands.ts';
import { COMPASS } from '../../worlds/bots/messages.ts';
import { GENES } from '../../worlds/bots/rules.ts';
import { isNumeric, TextFault, type Token } from './tokens.ts';

export interface OrganWish {
  readonly role: Exclude<OrganRole, 'idle'>;
  /** Where a jaw bites. */
  readonly aim: number;
}

export type Statement = { readonly place: Pick<Token, 'from' | 'to'> } & (
  | { readonly is: 'label'; readonly name: string }
  | { readonly is: 'genes'; readonly numbers: readonly Token[] }
  | { readonly is: 'goto'; readonly label: Token }
  | { readonly is: 'if'; readonly outcomes: readonly Token[]; readonly label: Token }
  /** With no direction, it is laid down as it is, and then its numbers. */
  | {
      readonly is: 'command';
      readonly command: Command;
      readonly numbers: readonly Token[];
      readonly direction: number | null;
      readonly organ?: OrganWish;
    }
);

const ROLES: readonly OrganWish['role'][] = ['leaf', 'muscle', 'jaw', 'spike'];
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['bask', 'photosynthesise'],
  ['photosynthesize', 'photosynthesise'],
]);

export function oneOf(what: string, token: Token, known: readonly string[]): number {
  const index = known.indexOf(token.text);
  if (index < 0) throw new TextFault(token, unknownName(what, token.text, known).message);
  return index;
}

/** `position` is the one that the gene will have. */
export function geneOf(token: Token, position: number): number {
  const gene = /^\+?\d+(\.\d*)?(e[-+]?\d+)?$/.test(token.text) ? Number(token.text) : GENES;
  if (gene < GENES && Number.isInteger(gene)) return gene;
  const shown = isNumeric(token) ? token.text.slice(0, 20) : quoted(token.text);
  throw new TextFault(
    token,
    `Gene ${position} (counting from 0) must be a whole number from 0 to ${GENES - 1}, not ${shown}.`,
  );
}

function directionOf(token: Token): number {
  const spellings = (name: string): string[] => [name, name.replace('-', ''), name.replace(/(?<=\w)\w+-?/g, '')];
  const direction = COMPASS.findIndex((name) => spellings(name).includes(token.text));
  return direction >= 0 ? direction : oneOf('direction', token, COMPASS);
}

function expectEnd(rest: readonly Token[]): void {
  if (rest.length > 0) throw new TextFault(rest[0], `${quoted(rest[0].text)} is one word too many. Begin a new line.`);
}

function readGoto([word, label, ...rest]: readonly Token[]): Token {
  if (!label) throw new TextFault(word, 'goto needs the name of a label.');
  expectEnd(rest);
  return label;
}

function readCommand([word, ...words]: readonly Token[], language: Language, place: Statement['place']): Statement {
  const names = language.commands.map(({ name }) => name);
  const known = { ...word, text: SYNONYMS.get(word.text) ?? word.text };
  const command = language.commands[oneOf('command', known, [...names, 'goto', 'if'])];
  const plain = { is: 'command', place, command, numbers: [], direction: null } as const;
  if (words.length === 0 || isNumeric(words[0])) return { ...plain, numbers: words };
  if (command.outcomes.length === 1) throw new TextFault(words[0], `${command.name} takes no direction.`);
  if (command.name !== 'grow') {
    const direction = directionOf(words[0]);
    expectEnd(words.slice(1));
    return { ...plain, direction };
  }
  const role = ROLES[oneOf('organ', words[0], ROLES)];
  const [side, aim, ...rest] = words.slice(1).filter(({ text }) => text !== 'biting');
  if (!side) throw new TextFault(place, `Say where it grows, as in "grow ${role} east".`);
  expectEnd(aim && role !== 'jaw' ? [aim] : rest);
  return { ...plain, direction: directionOf(side), organ: { role, aim: directionOf(aim ?? side) } };
}

export function readLine(line: readonly Token[], language: Language): Statement[] {
  if (line.length === 0) return [];
  const [first] = line;
  const place = { from: first.from, to: line[line.length - 1].to };
  if (first.text.endsWith(':')) {
    if (!/^\p{L}/u.test(first.text)) throw new TextFault(first, 'A label begins with a letter, as in "again:".');
    return [{ is: 'label', place: first, name: first.text.slice(0, -1) }, ...readLine(line.slice(1), language)];
  }
  // In a row of numbers, even a first word that is none is a gene, and is refused as one.
  const isKeyword = ['goto', 'if', ...SYNONYMS.keys(), ...language.commands.map(({ name }) => name)].includes(
    first.text,
  );
  if (isNumeric(first) || (!isKeyword && line.length > 2 && line.slice(1).every(isNumeric)))
    return [{ is: 'genes', place, numbers: line }];
  if (first.text === 'goto') return [{ is: 'goto', place, label: readGoto(line) }];
  if (first.text !== 'if') return [readCommand(line, language, place)];
  const goto = line.findIndex(({ text }) => text === 'goto');
  if (goto < 2) throw new TextFault(place, 'A branch is written like "if food goto eat".');
  const outcomes = line.slice(1, goto).filter(({ text }) => text !== 'or');
  return [{ is: 'if', place, outcomes, label: readGoto(line.slice(goto)) }];
}
