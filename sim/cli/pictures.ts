import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import type { World } from '../core/world.ts';
import { worldPng } from '../export/png.ts';
import { replaceFile } from '../files/replace.ts';

export type PictureOptions = object;
export type PictureWriter = (path: string) => void;

export function addPictureOptions(_command: Command): void {}

/** Checks the options now, and writes the world as it stands later. */
export function pictureWriter(world: World, _options: PictureOptions): PictureWriter {
  return (path) => replaceFile(path, (draft) => writeFileSync(draft, worldPng(world)));
}
