import { InputError } from '../core/errors.ts';
import type { Scene } from '../core/setup.ts';
import { readHead } from './sniff.ts';

export const isPicture = (path: string): boolean => readHead(path).bytes.toString('latin1').startsWith('\x89PNG');

export function readPictureFile(path: string): Scene {
  throw new InputError(`${path} is a picture with no world in it.`);
}
