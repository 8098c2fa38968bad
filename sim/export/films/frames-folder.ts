// A folder of numbered PNGs, which is written completely or not at all.
import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { causeOf, InputError } from '../../core/errors.ts';
import { renameWithRetry } from '../../files/rename.ts';
import { keepAside, removeStaleTempFiles, type TempFile, tempPath } from '../../files/replace.ts';

/** Numbered without gaps, as video editors want them. */
export const frameName = (frame: number): string => `frame-${String(frame).padStart(6, '0')}.png`;

const framesIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).filter((name) => /^frame-\d{6}\.png$/.test(name)) : [];

/** Refuses a folder that could not be written. Returns whether it holds frames already. */
export function checkFolder(folder: string): boolean {
  try {
    const path = resolve(folder);
    accessSync(`${existsSync(path) ? path : dirname(path)}/`, constants.W_OK);
    return framesIn(path).length > 0;
  } catch (error) {
    throw new InputError(`Cannot write frames to ${folder}: ${causeOf(error)}.`);
  }
}

interface Move {
  readonly from: string;
  readonly to: string;
}

const frameMoves = (from: string, to: string): Move[] =>
  framesIn(from).map((name) => ({ from: join(from, name), to: join(to, name) }));

/** Makes all the moves or none. */
function moveAll(moves: readonly Move[]): void {
  let done = 0;
  try {
    for (; done < moves.length; done++) renameWithRetry(moves[done].from, moves[done].to);
  } catch (error) {
    for (const { from, to } of moves.slice(0, done).reverse()) renameWithRetry(to, from);
    throw error;
  }
}

/** In a folder that exists, the new frames replace all the old ones, and other files are left alone. */
export function tempFolder(folder: string): TempFile {
  checkFolder(folder);
  const target = resolve(folder);
  removeStaleTempFiles(join(target, basename(target)));
  const path = tempPath(existsSync(target) ? target : dirname(target), basename(target));
  const discard = (): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  mkdirSync(path);
  return {
    path,
    keep(): void {
      try {
        if (existsSync(target)) {
          // The old frames are only moved, so that they can be put back.
          const old = join(path, 'replaced');
          mkdirSync(old);
          moveAll([...frameMoves(target, old), ...frameMoves(path, target)]);
        } else renameWithRetry(path, target);
      } catch (error) {
        throw keepAside(path, folder, error);
      }
      discard();
    },
    discard,
  };
}
