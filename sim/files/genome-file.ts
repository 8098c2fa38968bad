// A creature as a small file. Plain numbers and the assembly language are read too.

import { basename, extname } from 'node:path';
import { crc32 } from 'node:zlib';
import { InputError, quoted, within } from '../core/errors.ts';
import { isRecord, lowerKeys, readList, wholeNumber } from '../core/scene-lists.ts';
import { anyOf } from '../core/words.ts';
import { assemble, isPlainGenes } from '../genetics/assemble.ts';
import type { GeneticKind } from '../genetics/genetics.ts';
import { GENES } from '../genetics/genome.ts';
import type { InstructionSet } from '../genetics/instruction-set.ts';
import type { Creature } from '../genetics/messages.ts';
import { linesOf, withoutComments } from '../genetics/tokens.ts';
import { GENETIC_KINDS, geneticKindNamed } from '../worlds/registry.ts';
import { parseJson } from './json.ts';
import { writeText } from './replace.ts';
import { readText } from './text.ts';

export const GENOME_EXTENSION = '.genome';
/** Version 1 names no world, and is still written for the first. An older Vivarium then refuses only what it would misread. */
const VERSIONS = { withoutWorld: 1, withWorld: 2 } as const;
const MOST_BYTES = 1_000_000;
export const LONGEST_NOTES = 100_000;
const LONGEST_NAME = 200;

const tidyName = (name: string): string => name.replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME);

/** Of the genes alone, so that the words about them can be edited freely. */
const checksumOf = (genes: readonly number[]): number => crc32(Uint8Array.from(genes));

const isJson = (text: string): boolean => /^\s*\{\s*["“]/.test(withoutComments(text));

function fieldsOf(json: unknown): Record<string, unknown> {
  const fields = isRecord(json) ? lowerKeys(json) : {};
  const known = Object.values(VERSIONS).map(String);
  if (fields.version !== undefined && !known.includes(String(fields.version))) {
    throw new InputError(`Its version is ${quoted(fields.version)}, and this Vivarium reads version ${anyOf(known)}.`);
  }
  if (String(fields.version) === String(VERSIONS.withWorld) && fields.world === undefined) {
    throw new InputError(`Its version is ${VERSIONS.withWorld}, but it does not name its "world".`);
  }
  return fields;
}

/** The comment by which a program says what world it is for. */
export const worldLine = ({ name }: GeneticKind): string => `world: ${name}`;

/** The world that a genome's text is for. A program shows it by a `worldLine`, or by a trait. Bare numbers do not. */
export function kindOfGenome(text: string): GeneticKind | undefined {
  if (isJson(text)) {
    const { version, world } = fieldsOf(parseJson(text));
    if (world !== undefined) return geneticKindNamed(String(world));
    return String(version) === String(VERSIONS.withoutWorld) ? GENETIC_KINDS[0] : undefined;
  }
  const [firstLine] = text.trim().split(/[\r\n]/, 1);
  const firstWords = linesOf(text).map(([word]) => word.text);
  return (
    GENETIC_KINDS.find((kind) => firstLine.trim() === `# ${worldLine(kind)}`) ??
    GENETIC_KINDS.find(({ genetics: { traits = {} } }) => firstWords.some((word) => Object.hasOwn(traits, word)))
  );
}

function fromJson(json: unknown, fallbackName: string): Creature {
  const { genome, checksum, ...texts } = fieldsOf(json);
  if (!Array.isArray(genome)) throw new InputError('It has no list named "genome".');
  if (genome.length > GENES) throw new InputError(`genome[${GENES}] is one too many: a genome has ${GENES} genes.`);
  const genes = readList('genome', genome, wholeNumber(0, GENES - 1));
  if (checksum !== undefined && Number(checksum) !== checksumOf(genes)) {
    throw new InputError('Its genes fail their checksum. If you changed them yourself, take out the line "checksum".');
  }
  const textOf = (key: string): string => {
    const text = texts[key] ?? '';
    if (typeof text !== 'string') throw new InputError(`${key} must be text, not ${quoted(text)}.`);
    if (text.length > LONGEST_NOTES)
      throw new InputError(`${key} is too long: ${LONGEST_NOTES} characters are the most.`);
    return text;
  };
  const filled = Array.from({ length: GENES }, (_, position) => genes[position] ?? 0);
  return {
    name: tidyName(textOf('name')) || fallbackName,
    notes: textOf('notes'),
    genome: filled,
    source: textOf('source'),
  };
}

/** The name that a one-line copy carries as its comment. */
const nameInLine = (text: string): string => tidyName(/^[^#\n]*\d[^#\n]*#([^\r\n]*)$/.exec(text.trim())?.[1] ?? '');

export function creatureFrom(text: string, fallbackName: string, instructions: InstructionSet): Creature {
  if (isJson(text)) return fromJson(parseJson(text), fallbackName);
  const assembly = assemble(text, instructions);
  if (assembly.faults) {
    const [{ from, message }] = assembly.faults;
    const line = text.slice(0, from).split(/\r\n?|\n/).length;
    throw new InputError(/[\r\n]/.test(text.trim()) ? `line ${line}: ${message}` : message);
  }
  const source = isPlainGenes(text) ? '' : text.replace(/\r\n?/g, '\n');
  return { name: nameInLine(text) || fallbackName, notes: '', genome: assembly.genome, source };
}

const textOf = (path: string): string => readText(path, { holds: 'a genome', mostBytes: MOST_BYTES });

export function kindOfGenomeFile(path: string): GeneticKind | undefined {
  const text = textOf(path);
  return within(path, () => kindOfGenome(text));
}

export function readGenomeFile(path: string, instructions: InstructionSet): Creature {
  const text = textOf(path);
  return within(path, () => creatureFrom(text, tidyName(basename(path, extname(path))), instructions));
}

export function writeGenomeFile(path: string, { name, notes, genome, source, world }: Creature): void {
  const isForFirst = world === undefined || world === GENETIC_KINDS[0].name;
  const heading = isForFirst ? { version: VERSIONS.withoutWorld } : { version: VERSIONS.withWorld, world };
  const fields = Object.entries({ ...heading, name, notes, genome, checksum: checksumOf(genome), source });
  writeText(path, [`{\n${fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(',\n')}\n}\n`]);
}
