import type { Scene } from '../core/setup.ts';
import { isPicture, readPictureFile } from './picture-file.ts';
import { readSceneFile } from './scene-file.ts';

/** Any file that a world can start from and that has no history, told apart by content. */
export const readSourceFile = (path: string): Scene => (isPicture(path) ? readPictureFile(path) : readSceneFile(path));
