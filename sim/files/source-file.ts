import { extname } from 'node:path';
import { InputError, within } from '../core/errors.ts';
import type { Scene } from '../core/setup.ts';
import { PATTERN_KIND } from '../worlds/registry.ts';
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
export const readSourceText = (path: string): string =>
  readText(path, {
    holds: 'a scene or a pattern',
    mostBytes: MAX_TEXT_BYTES,
    isLenient: PATTERN_KIND.patterns.readExtensions.includes(extname(path).toLowerCase()),
  });

/** Any file that a world can start from and that has no history, told apart by content. */
export function readSourceFile(path: string): Scene {
  if (isPicture(path)) return readPictureFile(path);
  if (extname(path).toLowerCase() === '.genome') {
    throw new InputError(`${path} is a genome, not a world. Open it in the app, or give it to \`vivarium explain\`.`);
  }
  const text = readSourceText(path);
  return within(path, () => {
    if (!/\S/.test(text)) throw new InputError('The file is empty but for white space.');
    return { ...(isScene(path, text) ? sceneFrom(parseJson(text)) : patternScene(text)), source: path };
  });
}
