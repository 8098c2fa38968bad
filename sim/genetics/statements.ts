// Reads the lines of the assembly language. assemble.ts lays them out as genes.
import { quoted, unknownName } from '../core/errors.ts';
import { GENES } from './genome.ts';
import {
  type Command,
  DIRECTION,
  type InstructionSet,
  type Operand,
  type Organs,
  type TraitSpec,
} from './instruction-set.ts';
import { isNumeric, TextFault, type Token } from './tokens.ts';

export interface OrganRequest {
  readonly role: string;
  /** The direction of its own command, for a role that aims. */
  readonly aim: number;
}

export type Statement = { readonly place: Pick<Token, 'from' | 'to'> } & (
  | { readonly is: 'label'; readonly name: string }
  | { readonly is: 'genes'; readonly numbers: readonly Token[] }
  | { readonly is: 'goto'; readonly label: Token }
  | { readonly is: 'if'; readonly outcomes: readonly Token[]; readonly label: Token }
  | { readonly is: 'trait'; readonly name: string; readonly gene: number; readonly value: number }
  /** If the operand is not named, the command's gene is written alone, followed by any numbers on the line. */
  | {
      readonly is: 'command';
      readonly command: Command;
      readonly numbers: readonly Token[];
      readonly operand: number | null;
      readonly organ?: OrganRequest;
      /** The label at which a new cell starts. */
      readonly entry?: Token;
    }
);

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

const isPerCent = ({ text }: Token): boolean => text.endsWith('%');

function nearestPerCent({ noun, names }: Operand, token: Token): number {
  const perCent = /^\d+(\.\d+)?%$/.test(token.text) ? Number.parseFloat(token.text) : Number.NaN;
  if (!(perCent <= 100)) throw new TextFault(token, `A ${noun} is from 0% to 100%, not ${quoted(token.text)}.`);
  const distances = names.map((name) => Math.abs(Number.parseFloat(name) - perCent));
  return distances.indexOf(Math.min(...distances));
}

/** A name of several words may also be written without its hyphens, or as its initials. */
function operandOf(operand: Operand, token: Token): number {
  if (operand.isScale) return nearestPerCent(operand, token);
  const { noun, names } = operand;
  const spellings = (name: string): string[] => [name, name.replace('-', ''), name.replace(/(?<=\w)\w+-?/g, '')];
  const value = names.findIndex((name) => spellings(name).includes(token.text));
  return value >= 0 ? value : oneOf(noun, token, names);
}

function expectEnd(rest: readonly Token[]): void {
  if (rest.length > 0) throw new TextFault(rest[0], `${quoted(rest[0].text)} is one word too many. Begin a new line.`);
}

function readGoto([word, label, ...rest]: readonly Token[]): Token {
  if (!label) throw new TextFault(word, 'goto needs the name of a label.');
  expectEnd(rest);
  return label;
}

export type CommandStatement = Extract<Statement, { is: 'command' }>;
export type TraitStatement = Extract<Statement, { is: 'trait' }>;

/** The words after the command in "grow jaw east biting north". */
function readOrgan(
  [roleWord, ...words]: readonly Token[],
  { roles }: Organs,
  plain: CommandStatement,
): CommandStatement {
  const direction = plain.command.operand ?? DIRECTION;
  const names = Object.keys(roles).filter((name) => !roles[name].isAccidental);
  const role = names[oneOf('organ', roleWord, names)];
  const [side, aim, ...rest] = words.filter(({ text }) => !names.some((name) => roles[name].aimWord === text));
  if (!side) {
    const example = `${plain.command.name} ${role} ${direction.names[2]}`;
    throw new TextFault(plain.place, `Say where it grows, as in "${example}".`);
  }
  expectEnd(aim && !roles[role].aimWord ? [aim] : rest);
  return { ...plain, operand: operandOf(direction, side), organ: { role, aim: operandOf(direction, aim ?? side) } };
}

const commandCalled = ({ commands }: InstructionSet, word: string): Command | undefined =>
  commands.find(({ name, synonyms }) => name === word || synonyms?.includes(word));

/** Splits "left at tip" into the words before "at" and the label. */
function splitEntry(words: readonly Token[], { name, entry, operand }: Command): [readonly Token[], Token?] {
  const at = words.findIndex(({ text }) => text === entry?.word);
  if (at < 0) return [words];
  if (at !== 1 || words.length < 3) {
    const example = `${name} ${operand?.names[0]} ${entry?.word} start`;
    throw new TextFault(words[at], `Give one ${operand?.noun} and a label, as in "${example}".`);
  }
  expectEnd(words.slice(3));
  return [words.slice(0, at), words[2]];
}

function readTrait([word, value, ...rest]: readonly Token[], name: string, { gene, names }: TraitSpec): number {
  const words = Object.keys(names ?? {});
  if (!value) throw new TextFault(word, `Say which, as in "${name} ${words.at(-1) ?? 12}".`);
  expectEnd(rest);
  return names && !isNumeric(value) ? names[words[oneOf(name, value, words)]].value : geneOf(value, gene);
}

function readCommand(
  [word, ...rest]: readonly Token[],
  instructions: InstructionSet,
  place: Statement['place'],
): Statement {
  const { commands, organs, traits = {} } = instructions;
  const command =
    commandCalled(instructions, word.text) ??
    commands[oneOf('command', word, [...commands.map(({ name }) => name), 'goto', 'if', ...Object.keys(traits)])];
  const [words, entry] = splitEntry(rest, command);
  const plain = { is: 'command', place, command, numbers: [], operand: null, entry } as const;
  const isLevel = words.length > 0 && command.operand?.isScale && isPerCent(words[0]);
  if (words.length === 0 || (isNumeric(words[0]) && !isLevel)) return { ...plain, numbers: words };
  if (!command.operand) throw new TextFault(words[0], `${command.name} takes no direction.`);
  if (command.growsOrgan && organs) return readOrgan(words, organs, plain);
  const operand = operandOf(command.operand, words[0]);
  expectEnd(words.slice(1));
  return { ...plain, operand };
}

export function readLine(line: readonly Token[], instructions: InstructionSet): Statement[] {
  if (line.length === 0) return [];
  const [first] = line;
  const place = { from: first.from, to: line[line.length - 1].to };
  if (first.text.endsWith(':')) {
    if (!/^\p{L}/u.test(first.text)) throw new TextFault(first, 'A label begins with a letter, as in "again:".');
    return [{ is: 'label', place: first, name: first.text.slice(0, -1) }, ...readLine(line.slice(1), instructions)];
  }
  const [name, trait] =
    Object.entries(instructions.traits ?? {}).find(([name, { synonyms = [] }]) =>
      [name, ...synonyms].includes(first.text),
    ) ?? [];
  if (name && trait) return [{ is: 'trait', place, name, gene: trait.gene, value: readTrait(line, name, trait) }];
  // If the rest of the line is numbers, an unknown first word is reported as a bad gene, not as a bad command.
  const isKeyword = first.text === 'goto' || first.text === 'if' || commandCalled(instructions, first.text);
  if (isNumeric(first) || (!isKeyword && line.length > 2 && line.slice(1).every(isNumeric)))
    return [{ is: 'genes', place, numbers: line }];
  if (first.text === 'goto') return [{ is: 'goto', place, label: readGoto(line) }];
  if (first.text !== 'if') return [readCommand(line, instructions, place)];
  const goto = line.findIndex(({ text }) => text === 'goto');
  if (goto < 2) throw new TextFault(place, 'A branch is written like "if food goto eat".');
  const outcomes = line.slice(1, goto).filter(({ text }) => text !== 'or');
  return [{ is: 'if', place, outcomes, label: readGoto(line.slice(goto)) }];
}
