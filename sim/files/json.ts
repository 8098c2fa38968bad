// JSON as people write it. json-scan.ts holds it to its limits before anything is built from it.
import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { quoted } from '../core/errors.ts';
import { jsonFaultAt, toStrictJson } from './json-scan.ts';

function describeFault(text: string, code: ParseErrorCode, offset: number, length: number): string {
  if (offset >= text.trimEnd().length) return 'the text ends too early. Was the file cut short?';
  if (/\d,$/.test(text.slice(Math.max(0, offset - 2), offset)) && /\d/.test(text[offset])) {
    return 'a number in JSON takes a decimal point, not a comma.';
  }
  const fault = printParseErrorCode(code)
    .replace(/(?<=.)[A-Z]/g, ' $&')
    .toLowerCase();
  return `${fault}, at ${quoted(text.slice(offset, offset + Math.min(length, 20)))}.`;
}

export function parseJson(text: string): unknown {
  const strict = toStrictJson(text);
  try {
    return JSON.parse(strict);
  } catch (error) {
    // The slower reader knows where the fault is, and builds nothing.
    visit(strict, {
      onError(code, offset, length): never {
        throw jsonFaultAt(text, offset, describeFault(strict, code, offset, length));
      },
    });
    throw error;
  }
}
