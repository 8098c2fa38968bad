// The edit that replaces a world's whole land. It carries the land, so that a replay needs no other file.
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { deflateSync, inflateSync } from '../../core/compression.ts';
import { InputError } from '../../core/errors.ts';
import { entry, readList, shortText, trueOrFalse, wholeNumber } from '../../core/scene-lists.ts';
import type { Land, PlannedAction, Size } from '../../core/world.ts';
import { type Grid, isWall } from './grid.ts';
import { LAND_LAYERS } from './land.ts';
import * as L from './layout.ts';
import type { LandEdit } from './messages.ts';

const LONGEST_NAME = 80;
const side = wholeNumber(1, L.MAX_SIDE);
const LAND_EDIT: z.ZodMiniType<LandEdit> = entry({
  land: z.string({ error: ' must be text.' }),
  width: side,
  height: side,
  name: shortText(LONGEST_NAME),
  beneath: z.optional(trueOrFalse()),
});

export function landOf(grid: Grid, { width, height }: Size): Land {
  const ground = new Uint8Array(width * height);
  const water = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    ground.set(grid.layers.ground.row(y), y * width);
    for (let x = 0; x < width; x++) water[y * width + x] = Number(grid.bytes[grid.cellAt(x, y)] === L.WATER);
  }
  return { width, height, ground, water };
}

/** Of the ground, the water and the walls. */
export function landDigestOf(grid: Grid, { width, height }: Size): string {
  const { bytes } = grid;
  const hash = createHash('sha256');
  const walls = new Uint8Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = grid.cellAt(0, y); x < width; x++, cell++) walls[x] = isWall(bytes[cell]) ? bytes[cell] : 0;
    hash.update(walls).update(grid.layers.ground.row(y));
  }
  return hash.digest('hex');
}

export function landEditOf({ width, height, ground, water }: Land, name: string): LandEdit {
  const steps = ground.map((value, index) => value - (index > 0 ? ground[index - 1] : 0));
  const land = deflateSync(Buffer.concat([steps, water])).toString('base64');
  return { land, width, height, name: name.slice(0, LONGEST_NAME), beneath: true };
}

function unpacked({ land, width, height }: LandEdit): Land {
  const cells = width * height;
  const damage = new InputError('The land of this edit is damaged.');
  let bytes: Uint8Array;
  try {
    bytes = inflateSync(Buffer.from(land, 'base64'), { maxOutputLength: 2 * cells });
  } catch {
    throw damage;
  }
  if (bytes.length < 2 * cells) throw damage;
  for (let index = 0; index < cells; index++) {
    if (index > 0) bytes[index] += bytes[index - 1];
    if (bytes[index] > LAND_LAYERS.ground.max) throw damage;
  }
  return { width, height, ground: bytes.subarray(0, cells), water: bytes.subarray(cells) };
}

/** What stands on dry land stays, walls too. */
function layLand(grid: Grid, { width, height, ground, water }: Land): void {
  grid.layers.ground.fill(ground);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = grid.cellAt(x, y);
      const isWet = water[y * width + x] !== 0;
      if (isWet === (grid.bytes[cell] === L.WATER)) continue;
      grid.clearCell(cell);
      if (isWet) grid.bytes[cell] = L.WATER;
    }
  }
}

export function planLand(grid: Grid, { width, height }: Size, action: unknown): PlannedAction {
  const [edit] = readList('edit', [action], LAND_EDIT);
  if (edit.width !== width || edit.height !== height) {
    throw new InputError(`The land is ${edit.width}x${edit.height}, and the world is ${width}x${height}.`);
  }
  const land = unpacked(edit);
  return { text: `Took the land from ${edit.name}`, apply: () => layLand(grid, land) };
}
