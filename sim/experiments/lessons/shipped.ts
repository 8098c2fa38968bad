// The lessons that come with Vivarium, from assets/lessons.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtFile } from '../../core/built-files.ts';

export interface LessonFile {
  /** Without the extension. */
  readonly name: string;
  readonly text: string;
}

/** A file's name starts with its place in the order of teaching. */
export function shippedLessons(): LessonFile[] {
  const folder = builtFile('lessons');
  return readdirSync(folder)
    .sort()
    .map((file) => ({ name: file.replace(/^\d+-|\.json$/g, ''), text: readFileSync(join(folder, file), 'utf8') }));
}
