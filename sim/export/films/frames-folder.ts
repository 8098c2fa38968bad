// A folder of numbered PNGs, which like a file appears whole or not at all.
import { accessSync, constants, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { causeOf, InputError } from '../../core/errors.ts';
import { type Draft, draftPath } from '../../files/replace.ts';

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

/** In a folder that exists, the new frames replace all the old ones, and other files are left alone. */
export function draftFolder(folder: string): Draft {
  checkFolder(folder);
  const target = resolve(folder);
  const path = draftPath(existsSync(target) ? target : dirname(target), basename(target));
  const discard = (): void => rmSync(path, { recursive: true, force: true });
  mkdirSync(path);
  return {
    path,
    keep(): void {
      if (!existsSync(target)) {
        renameSync(path, target);
        return;
      }
      for (const name of framesIn(target)) rmSync(join(target, name));
      for (const name of framesIn(path)) renameSync(join(path, name), join(target, name));
      discard();
    },
    discard,
  };
}
