// The flags that say how a picture or a film looks.

import type { Command } from 'commander';
import { type PictureWriter, shotWriter } from '../api/outputs.ts';
import { InputError, quoted } from '../core/errors.ts';
import { readNumber } from '../core/numbers.ts';
import { MAX_PALETTE_COLOURS, type Palette } from '../core/picture.ts';
import { splitSize } from '../core/setup.ts';
import type { Point, World, WorldFacts } from '../core/world.ts';
import { type Area, LARGEST_SCALE, type ShotRequest, USUAL_AROUND } from '../pictures/messages.ts';
import { PICTURE } from '../pictures/shot.ts';
import { WORLD_KINDS } from '../worlds/registry.ts';

export interface PictureOptions {
  readonly style?: string;
  readonly colour?: string;
  readonly scale?: string;
  readonly palette?: string;
  readonly area?: string;
  readonly follow?: string;
  readonly caption?: boolean;
  readonly world?: boolean;
}

/** So that 0.33 passes for a third. */
const SCALE_TOLERANCE = 0.011;

export function addPictureOptions(command: Command): void {
  const withPalette = WORLD_KINDS.filter(({ hasPalette }) => hasPalette).map(({ label }) => label);
  command
    .option(
      '--style <name>',
      'the shape of a cell in a picture, such as squares or creatures; a wrong name lists them all',
    )
    .option('--colour <name>', 'the colouring of a picture, such as diet')
    .option(
      '--scale <n>',
      `pixels to a cell, from 1 to ${LARGEST_SCALE}; or 1/2, 1/3 and so on, to shrink a large world`,
    )
    .option('--palette <colours>', `for ${withPalette.join(', ')}: the states' own colours, like 000000,ffcc00`)
    .option('--area <X,Y,WxH>', 'show only these cells, counted from the top left')
    .option('--caption', 'write the tick in a corner')
    .option('--world', 'put the world in each PNG, so that `run` can go on from it (the default, but for frames)')
    .option('--no-world', 'leave the world out of a PNG');
}

function readScale(text: string): number {
  const sides = { min: 1, max: PICTURE.longestSide, whole: true };
  const fraction = text.match(/^\s*1\s*[/:](.+)$/);
  if (fraction) return 1 / readNumber('The divisor of --scale', fraction[1], sides);
  const scale = Number(text.replace(',', '.').replace(/[x×]$/i, ''));
  const stride = Math.round(1 / scale);
  if (Number.isInteger(scale) && scale >= 1 && scale <= LARGEST_SCALE) return scale;
  if (stride > 1 && stride <= sides.max && Math.abs(scale * stride - 1) < SCALE_TOLERANCE) return 1 / stride;
  throw new InputError(
    `--scale must be a whole number from 1 to ${LARGEST_SCALE}, or one of 1/2, 1/3 and so on, not ${quoted(text)}.`,
  );
}

function readPalette(kind: WorldFacts, text: string): Palette {
  if (!kind.styles) throw new InputError(`A ${kind.name} world takes no --palette. Choose a colouring with --colour.`);
  const colours = text.split(/[,;]/).map((each) => each.trim().replace(/^#/, ''));
  const wrong = colours.find((each) => !/^([0-9a-f]{3}){0,2}$/i.test(each));
  if (wrong !== undefined) throw new InputError(`--palette takes colours like ffcc00, not ${quoted(wrong)}.`);
  if (colours.length > MAX_PALETTE_COLOURS)
    throw new InputError(`--palette takes ${MAX_PALETTE_COLOURS} colours at most.`);
  return colours.map((each) => each && `#${each.length === 3 ? each.replace(/./g, '$&$&') : each}`);
}

/** Null where the text has another form than X,Y,WxH or X,Y,W,H. */
function readCells(flag: string, text: string): Area | null {
  const parts = text.split(/[,;]/);
  if (parts.length < 3 || parts.length > 4) return null;
  const [x, y, width, height] =
    parts.length === 3 ? [parts[0], parts[1], ...Object.values(splitSize(parts[2]))] : parts;
  const read = (name: string, given: string, min: number): number =>
    readNumber(`The ${name} of ${flag}`, given, { min, max: PICTURE.longestSide, whole: true });
  return { x: read('x', x, 0), y: read('y', y, 0), width: read('width', width, 1), height: read('height', height, 1) };
}

function readArea(text: string): Area {
  const area = readCells('--area', text);
  if (!area) throw new InputError(`--area is written as X,Y,WxH, like 100,20,64x36, not ${quoted(text)}.`);
  return area;
}

function readFollow(text: string): Area {
  const { width, height } = USUAL_AROUND;
  const cells = readCells('--follow', text) ?? readCells('--follow', `${text},${width}x${height}`);
  if (!cells) throw new InputError(`--follow is written as X,Y or X,Y,WxH, like 100,20, not ${quoted(text)}.`);
  return cells;
}

export function shotRequestOf(kind: WorldFacts, options: PictureOptions): ShotRequest & { readonly follow?: Point } {
  const { style, colour, scale, palette, area, caption } = options;
  const follow = options.follow === undefined ? undefined : readFollow(options.follow);
  if (follow && area !== undefined) throw new InputError('--follow and --area both choose the cells. Give only one.');
  return {
    style,
    colouring: colour,
    scale: scale === undefined ? undefined : readScale(scale),
    palette: palette === undefined ? undefined : readPalette(kind, palette),
    area: area === undefined ? undefined : readArea(area),
    follow,
    around: follow,
    caption,
  };
}

export const pictureWriter = (world: World, options: PictureOptions): PictureWriter =>
  shotWriter(world, shotRequestOf(world.kind, options), options.world);
