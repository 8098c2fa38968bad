// Works out which cells a picture shows, and its size in pixels.

import { InputError, itemNamed } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';
import type { Look, Viewport } from '../core/picture.ts';
import type { Size, World, WorldFacts } from '../core/world.ts';
import { originOf } from '../core/world.ts';
import { aimedAt } from './following.ts';
import { type Area, CREATURES, type Framing, type ShotRequest, stylesOf } from './messages.ts';

export interface Shot extends Size {
  /** Counted from the world's `origin`, so that it holds still while a grid grows. It may reach beyond the grid. */
  readonly view: Viewport;
  readonly look: Look;
  readonly hasRing?: boolean;
  readonly hasCaption?: boolean;
}

export interface Medium {
  readonly name: string;
  readonly longestSide: number;
  readonly mostPixels: number;
  /** With no scale given, a larger world is shrunk to this many pixels a side. */
  readonly shrinksTo: number;
}

export const PICTURE: Medium = { name: 'picture', longestSide: 32_768, mostPixels: 2 ** 30, shrinksTo: 32_768 };
/** A film's frame is held in memory whole. */
export const FRAME: Medium = { name: 'frame', longestSide: 8192, mostPixels: 2 ** 25, shrinksTo: 1920 };

/** With no scale given, a smaller world is enlarged towards this many pixels a side. */
const ENLARGES_TO = 960;
const LARGEST_USUAL_SCALE = 40;
/** Creatures need this scale to be made out. They get it unless that gives a side of more pixels than the second. */
const CREATURES_SCALE = 10;
const CREATURES_ENLARGE_TO = 4096;

/** The whole grid, counted from the world's origin. */
export function extentOf(world: World): Area {
  const { x, y } = originOf(world);
  return { x: -x, y: -y, width: world.setup.width, height: world.setup.height };
}

export function unionOf(a: Area, b: Area): Area {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** The scale at which the longer side comes closest to `pixels` from below. */
function scaleToFit({ width, height }: Size, pixels: number): number {
  const cells = Math.max(width, height);
  return cells > pixels ? 1 / Math.ceil(cells / pixels) : Math.floor(pixels / cells);
}

function usualScale(area: Area, style: string, { shrinksTo }: Medium): number {
  const least = style === CREATURES.name ? Math.min(CREATURES_SCALE, scaleToFit(area, CREATURES_ENLARGE_TO)) : 0;
  const enlarged = Math.max(least, Math.min(LARGEST_USUAL_SCALE, scaleToFit(area, ENLARGES_TO)));
  return enlarged >= 1 ? enlarged : Math.min(1, scaleToFit(area, shrinksTo));
}

function areaOf(whole: Area, { area, origin, around }: ShotRequest): Area {
  if (around)
    return { ...whole, width: Math.min(whole.width, around.width), height: Math.min(whole.height, around.height) };
  if (!area) return whole;
  const { x, y, width, height } = area;
  if (origin) return { ...area, x: x - origin.x, y: y - origin.y };
  if (x + width > whole.width || y + height > whole.height) {
    throw new InputError(
      `The area ${x},${y},${width}x${height} reaches beyond the world, which is ${whole.width}x${whole.height}.`,
    );
  }
  return { ...area, x: whole.x + x, y: whole.y + y };
}

const chosen = (what: string, typed: string | undefined, choices: readonly { readonly name: string }[]): string =>
  itemNamed(what, typed ?? choices[0].name, choices).name;

export function planShot(kind: WorldFacts, whole: Area, request: ShotRequest, medium: Medium): Shot {
  const colouring = chosen('colouring', request.colouring, kind.colourings);
  const hasRing = request.around !== undefined;
  if (hasRing && !kind.artwork)
    throw new InputError(`A ${medium.name} of a ${kind.name} world cannot follow a creature.`);
  const style = chosen('style', request.style ?? (hasRing ? CREATURES.name : undefined), stylesOf(kind));
  const area = areaOf(whole, request);
  const wanted = request.scale ?? usualScale(area, style, medium);
  const scale = Math.max(1, Math.round(wanted));
  const stride = Math.max(1, Math.round(1 / wanted));
  const columns = Math.ceil(area.width / stride);
  const rows = Math.ceil(area.height / stride);
  const width = columns * scale;
  const height = rows * scale;
  if (Math.max(width, height) > medium.longestSide || width * height > medium.mostPixels) {
    throw new InputError(
      `A ${medium.name} of ${formatCount(width)} x ${formatCount(height)} pixels is too large: the limit is ` +
        `${formatCount(medium.longestSide)} a side, and ${formatCount(medium.mostPixels)} in all. Choose a smaller scale.`,
    );
  }
  const view = { left: area.x, top: area.y, columns, rows, stride };
  const look = { colouring, style, scale, palette: request.palette };
  return { width, height, view, look, hasRing, hasCaption: request.caption };
}

export function planPicture(world: World, request: ShotRequest): Shot {
  const shot = planShot(world.kind, extentOf(world), request, PICTURE);
  const followed = request.around && world.selection();
  return followed ? { ...shot, view: aimedAt(shot.view, followed, world.setup, true) } : shot;
}

export const framingOf = ({ width, height, look, view }: Shot): Framing => ({
  width,
  height,
  scale: look.scale / view.stride,
});

/** The same shot, made smaller where it is longer than `pixels`. */
export function shrunk(shot: Shot, pixels: number): Shot {
  if (Math.max(shot.width, shot.height) <= pixels) return shot;
  const { view, look } = shot;
  const fit = scaleToFit({ width: view.columns, height: view.rows }, pixels);
  const scale = Math.max(1, fit);
  const skip = Math.max(1, Math.round(1 / fit));
  const columns = Math.ceil(view.columns / skip);
  const rows = Math.ceil(view.rows / skip);
  return {
    ...shot,
    width: columns * scale,
    height: rows * scale,
    view: { ...view, columns, rows, stride: view.stride * skip },
    look: { ...look, scale },
  };
}
