// Text as people really save it.
import { readFileSync } from 'node:fs';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { InputError } from '../core/errors.ts';
import { codePointName } from '../core/numbers.ts';
import { readHead } from './sniff.ts';

export const MAX_TEXT_BYTES = 500_000_000;

/** UTF-16 shows by its byte order mark, or by the zero half of a first ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

export function readText(path: string): string {
  const { size, bytes } = readHead(path);
  const encoding = encodingOf(bytes);
  const head = new TextDecoder(encoding).decode(bytes);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file.
  const control = head.search(/[\x00-\x08\x0e-\x19]/);
  if (control >= 0) {
    const line = head.slice(0, control).split(/\r\n?|\n/).length;
    throw new InputError(
      `${path} is neither a Vivarium world nor a scene, nor a pattern: line ${line} has the character ${codePointName(head.charCodeAt(control))}, which is no text.`,
    );
  }
  if (size > MAX_TEXT_BYTES) {
    throw new InputError(
      `${path} is too large: ${Math.ceil(size / 1e6)} MB, and ${MAX_TEXT_BYTES / 1e6} MB is the most.`,
    );
  }
  return new TextDecoder(encoding).decode(readFileSync(path));
}

function describeFault(text: string, { error, offset, length }: ParseError): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  if (offset >= text.trimEnd().length) return `${place}: the text ends too early. Was the file cut short?`;
  if (/\d,$/.test(text.slice(Math.max(0, offset - 2), offset)) && /\d/.test(text[offset])) {
    return `${place}: a number in JSON takes a decimal point, not a comma.`;
  }
  const fault = printParseErrorCode(error)
    .replace(/(?<=.)[A-Z]/g, ' $&')
    .toLowerCase();
  return `${place}: ${fault}, at ${JSON.stringify(text.slice(offset, offset + Math.min(length, 20)))}.`;
}

/** JSON, with the comments, trailing commas and pasted quotes and spaces that people put in it. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The slower reader forgives more, and knows where a fault is.
  }
  const plain = text.replace(/[“”„]/g, '"').replace(/[\u00a0\u200b\ufeff\u202f]/g, ' ');
  // Throwing from the list ends the parse at the first fault.
  const faults: ParseError[] = Object.assign([], {
    push(fault: ParseError): never {
      throw new InputError(describeFault(plain, fault));
    },
  });
  try {
    return parse(plain, faults, { allowTrailingComma: true });
  } catch (error) {
    throw error instanceof RangeError ? new InputError('Its brackets are nested too deeply.') : error;
  }
}
