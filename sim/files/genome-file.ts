// A creature as a small file. Plain numbers and the assembly language are read too.

import { basename, extname } from 'node:path';
import { crc32 } from 'node:zlib';
import { InputError, quoted, within } from '../core/errors.ts';
import { isRecord, lowerKeys, readList, wholeNumber } from '../core/scene-lists.ts';
import { assemble, isPlainGenes } from '../genetics/assemble.ts';
import { GENES } from '../genetics/genome.ts';
import type { InstructionSet } from '../genetics/instruction-set.ts';
import type { Creature } from '../genetics/messages.ts';
import { withoutComments } from '../genetics/tokens.ts';
import { parseJson } from './json.ts';
import { writeText } from './replace.ts';
import { readText } from './text.ts';

export const GENOME_EXTENSION = '.genome';
const FORMAT_VERSION = 1;
const MOST_BYTES = 1_000_000;
export const LONGEST_NOTES = 100_000;
const LONGEST_NAME = 200;

const tidyName = (name: string): string => name.replace(/\s+/g, ' ').trim().slice(0, LONGEST_NAME);

/** Of the genes alone, so that the words about them can be edited freely. */
const checksumOf = (genes: readonly number[]): number => crc32(Uint8Array.from(genes));

function fromJson(json: unknown, fallbackName: string): Creature {
  const {
    version = FORMAT_VERSION,
    genome,
    checksum,
    ...texts
  } = isRecord(json) ? lowerKeys(json) : ({} as Record<string, unknown>);
  if (String(version) !== String(FORMAT_VERSION)) {
    throw new InputError(`Its version is ${quoted(version)}, and this Vivarium reads version ${FORMAT_VERSION}.`);
  }
  if (!Array.isArray(genome)) throw new InputError('It has no list named "genome".');
  if (genome.length > GENES) throw new InputError(`genome[${GENES}] is one too many: a genome has ${GENES} genes.`);
  const genes = readList('genome', genome, wholeNumber(0, GENES - 1));
  if (checksum !== undefined && Number(checksum) !== checksumOf(genes)) {
    throw new InputError('Its genes fail their checksum. If you changed them yourself, take out the line "checksum".');
  }
  const [name, notes, source] = ['name', 'notes', 'source'].map((key) => {
    const text = texts[key] ?? '';
    if (typeof text !== 'string') throw new InputError(`${key} must be text, not ${quoted(text)}.`);
    if (text.length > LONGEST_NOTES)
      throw new InputError(`${key} is too long: ${LONGEST_NOTES} characters are the most.`);
    return text;
  });
  const filled = Array.from({ length: GENES }, (_, position) => genes[position] ?? 0);
  return { name: tidyName(name) || fallbackName, notes, genome: filled, source };
}

/** The name that a one-line copy carries as its comment. */
const nameInLine = (text: string): string => tidyName(/^[^#\n]*\d[^#\n]*#([^\r\n]*)$/.exec(text.trim())?.[1] ?? '');

export function creatureFrom(text: string, fallbackName: string, instructions: InstructionSet): Creature {
  if (/^\s*\{\s*["“]/.test(withoutComments(text))) return fromJson(parseJson(text), fallbackName);
  const assembly = assemble(text, instructions);
  if (assembly.faults) {
    const [{ from, message }] = assembly.faults;
    const line = text.slice(0, from).split(/\r\n?|\n/).length;
    throw new InputError(/[\r\n]/.test(text.trim()) ? `line ${line}: ${message}` : message);
  }
  const source = isPlainGenes(text) ? '' : text.replace(/\r\n?/g, '\n');
  return { name: nameInLine(text) || fallbackName, notes: '', genome: assembly.genome, source };
}

export function readGenomeFile(path: string, instructions: InstructionSet): Creature {
  const text = readText(path, { holds: 'a genome', mostBytes: MOST_BYTES });
  return within(path, () => creatureFrom(text, tidyName(basename(path, extname(path))), instructions));
}

export function writeGenomeFile(path: string, { name, notes, genome, source }: Creature): void {
  const fields = Object.entries({ version: FORMAT_VERSION, name, notes, genome, checksum: checksumOf(genome), source });
  writeText(path, [`{\n${fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`).join(',\n')}\n}\n`]);
}
