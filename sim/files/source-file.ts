import { extname, join } from 'node:path';
import { InputError, within } from '../core/errors.ts';
import type { Scene } from '../core/setup.ts';
import { PATTERN_KIND } from '../worlds/registry.ts';
import { isArchive, isPatternName, unpack } from './archive.ts';
import { parseJson } from './json.ts';
import { patternScene } from './pattern-file.ts';
import { isPicture, readPictureFile } from './picture-file.ts';
import { sceneFrom } from './scene-file.ts';
import { MAX_TEXT_BYTES, readText } from './text.ts';

/** Text that looks like neither is judged by its extension, so that the error fits. */
function isScene(path: string, text: string): boolean {
  if (PATTERN_KIND.patterns.recognises(text)) return false;
  if (/^\s*([{[]|\/[/*][^$!]*\{)/.test(text.slice(0, 10_000))) return true;
  return extname(path).toLowerCase() === '.json';
}

/** A pattern's cells are ASCII, and old collections have comments in other encodings, which must not keep them out. */
export function readSourceText(path: string, entry?: string): string {
  const isPacked = isArchive(path);
  const expected = {
    holds: 'a scene or a pattern',
    mostBytes: MAX_TEXT_BYTES,
    isLenient: isPacked || isPatternName(path),
  };
  return readText(path, expected, isPacked ? () => unpack(path, entry) : undefined);
}

/** Any file that a world can start from and that has no history, told apart by content. `entry` is within a zip. */
export function readSourceFile(path: string, entry?: string): Scene {
  if (isPicture(path)) return readPictureFile(path);
  if (extname(path).toLowerCase() === '.genome') {
    throw new InputError(`${path} is a genome, not a world. Open it in the app, or give it to \`vivarium explain\`.`);
  }
  const text = readSourceText(path, entry);
  const source = entry === undefined ? path : join(path, entry);
  return within(source, () => {
    if (!/\S/.test(text)) throw new InputError('The file is empty but for white space.');
    return { ...(isScene(path, text) ? sceneFrom(parseJson(text)) : patternScene(text)), source };
  });
}
