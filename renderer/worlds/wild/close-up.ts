// The wild at two distances. First the land turns soft and the animals take shape. Closer still, the plants fade in.
import { Container, Graphics } from 'pixi.js';
import type { Frame, Point, Viewport } from '../../../sim/host/messages.ts';
import {
  keyOf,
  MOST_CELLS_WITH_PLANTS,
  placeLifeless,
  placePlants,
  readThings,
  WILD_ARTWORK,
  type WildDetails,
} from '../../../sim/worlds/wild/messages.ts';
import { rgbOf } from '../../format.ts';
import { CellSheet } from '../../stage/cell-sheet.ts';
import { coarseTint, Textures } from '../../stage/drawings.ts';
import { SpriteBitmap } from '../../stage/sprite-bitmap.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import type { CloseUpLayer } from '../world-view.ts';
import { Animals } from './animals.ts';

// In pixels to a cell.
export const ANIMALS_FROM = 7;
const PLANTS_FROM = 10.5;
const PLANTS_IN_FULL = 15;
/** In cells: the largest sprites, for which the textures must be sharp. */
const LARGEST_SPRITE = 1.5;

/** As pixels: the light on the followed body's heads and organs. */
const HEAD_GLOW = 0xc8ffffff;
const ORGAN_GLOW = 0x70ffffff;
const GLOW_RIM = 2;

/** The part of a view that holds a body. The rim has room for its organs, and for soft cells to fade out. */
function viewAround({ bodyHeads }: WildDetails, view: Viewport): Viewport {
  const { stride } = view;
  const along = (axis: number, start: number, count: number): [first: number, count: number] => {
    const cells = bodyHeads.filter((_, at) => at % 2 === axis);
    const first = Math.max(0, Math.floor((Math.min(...cells) - start) / stride) - GLOW_RIM);
    const end = Math.min(count, Math.floor((Math.max(...cells) - start) / stride) + 1 + GLOW_RIM);
    return [start + first * stride, Math.max(1, end - first)];
  };
  const [left, columns] = along(0, view.left, view.columns);
  const [top, rows] = along(1, view.top, view.rows);
  return { left, top, columns, rows, stride };
}

function glowOf(
  { bodyHeads, bodyOrgans }: WildDetails,
  { left, top, columns, rows, stride }: Viewport,
): Int32Array<ArrayBuffer> {
  const pixels = new Int32Array(columns * rows);
  const light = (cells: Uint16Array, pixel: number): void => {
    for (let at = 0; at < cells.length; at += 2) {
      const column = Math.floor((cells[at] - left) / stride);
      const row = Math.floor((cells[at + 1] - top) / stride);
      if (column >= 0 && column < columns && row >= 0 && row < rows) pixels[row * columns + column] = pixel;
    }
  };
  light(bodyOrgans, ORGAN_GLOW);
  light(bodyHeads, HEAD_GLOW);
  return pixels;
}

function keysOf(cells: Uint16Array = new Uint16Array()): Set<number> {
  const keys = new Set<number>();
  for (let at = 0; at < cells.length; at += 2) keys.add(keyOf(cells[at], cells[at + 1]));
  return keys;
}

const skip = (): void => undefined;

const fadeAt = (scale: number): number =>
  Math.max(0, Math.min(1, (scale - PLANTS_FROM) / (PLANTS_IN_FULL - PLANTS_FROM)));

export class WildCloseUp implements CloseUpLayer<never> {
  readonly container: Container = new Container();
  readonly softensGround: boolean = WILD_ARTWORK.softensGround;
  readonly ringRadius: number = WILD_ARTWORK.ringRadius;
  private readonly textures: Textures = new Textures(() => {
    for (const pool of this.pools) pool.clear();
  });
  private readonly shade: Graphics = new Graphics().rect(0, 0, 1, 1).fill(0x000000);
  private readonly glow: CellSheet = new CellSheet();
  private readonly leaves: SpritePool = new SpritePool();
  private readonly stems: SpritePool = new SpritePool();
  /** In place of those two, without a graphics card. */
  private readonly plants: SpriteBitmap = new SpriteBitmap();
  private readonly lifeless: SpritePool = new SpritePool();
  private readonly animals: Animals = new Animals(this.textures);
  private readonly pools: readonly SpritePool[] = [this.leaves, this.stems, this.lifeless, this.animals.sprites];
  readonly moving: Container = this.animals.sprites.container;

  constructor() {
    this.container.addChild(
      this.shade,
      this.glow.sprite,
      this.leaves.container,
      this.stems.container,
      this.plants.sprite,
      this.lifeless.container,
    );
  }

  show({ things: numbers, view, status }: Frame, cellPixels: number, hasGpu: boolean): void {
    const things = numbers ? readThings(numbers) : [];
    const scale = cellPixels / devicePixelRatio;
    const closeness = numbers && view.columns * view.rows <= MOST_CELLS_WITH_PLANTS ? fadeAt(scale) : 0;
    const details = status.selection?.alive ? (status.selection.details as WildDetails) : null;
    const plant = details?.trade === 'plant' ? details : null;
    if (numbers) this.textures.suit(cellPixels * LARGEST_SPRITE);
    else this.textures.clear();

    this.shade.visible = closeness > 0;
    this.shade.alpha = WILD_ARTWORK.shade * closeness;
    this.shade.position.set(view.left, view.top);
    this.shade.scale.set(view.columns, view.rows);

    this.glow.sprite.visible = plant !== null;
    this.glow.sprite.alpha = 1 - 0.65 * closeness;
    const lit = plant && viewAround(plant, view);
    if (lit) this.glow.show(lit, glowOf(plant, lit), numbers !== null);

    const { leaves, stems, plants, lifeless, textures } = this;
    const followed = keysOf(plant?.bodyHeads);
    plants.sprite.visible = closeness > 0 && !hasGpu;
    if (plants.sprite.visible) {
      plants.show(view, cellPixels, (place) => {
        placePlants(things, place, skip, followed);
        placePlants(things, skip, place, followed);
      });
    } else if (closeness > 0) {
      placePlants(things, leaves.placer(textures, rgbOf), stems.placer(textures, rgbOf), followed);
    }
    for (const part of [leaves.container, stems.container, plants.sprite]) part.alpha = closeness;
    placeLifeless(things, lifeless.placer(textures, coarseTint));
    for (const pool of [leaves, stems, lifeless]) pool.finish();
    this.animals.show(things, status, scale > PLANTS_FROM);
  }

  animate(): boolean {
    return this.animals.animate();
  }

  shownAt(cell: Point): Point {
    return this.animals.shownAt(cell);
  }

  destroy(): void {
    this.textures.clear();
    this.glow.destroy();
    this.plants.destroy();
    this.moving.destroy();
    this.container.destroy({ children: true });
  }
}
