// The lessons that come with Vivarium, from assets/lessons.
import { createHash } from 'node:crypto';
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

/** By the hash of a shipped lesson that was only reworded: the key that it had before. */
const KEPT_KEYS: Readonly<Record<string, string>> = {
  fc9e725b1b41d450c35a3038453902ca85a3ed4ab7edef5400fc903d5b55ed09:
    'f8deb51661ca0786dd2a94d7d9b07d19857994a89ac34caff1e4a018573c2f32',
  d473a1f1b81726d815f4bc157d7a307ef29fb26cc7c8b83bcd0b66d536f038e0:
    '836d7147dcf04905b37994c1ecee90280ff1da61d53152866ea57fe71642a099',
};

/** A learner's prediction and results are kept under it, and are dropped when no lesson has it any more. */
export function keyOf({ text }: LessonFile): string {
  const hash = createHash('sha256').update(text).digest('hex');
  return KEPT_KEYS[hash] ?? hash;
}
