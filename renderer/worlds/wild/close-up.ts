// The wild at two distances. First the land turns soft and the animals take shape. Closer still, the plants fade in.
import { Container, Graphics } from 'pixi.js';
import type { Frame, Point, Viewport } from '../../../sim/host/messages.ts';
import { MOST_CELLS_WITH_PLANTS, type WildDetails } from '../../../sim/worlds/wild/messages.ts';
import { CellSheet } from '../../stage/cell-sheet.ts';
import { coarseTint, Textures } from '../../stage/drawings.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import type { CloseUpLayer } from '../world-view.ts';
import { Animals } from './animals.ts';
import { DRAWINGS } from './artwork.ts';
import { Plants } from './plants.ts';
import { keyOf, readThings, type Thing } from './things.ts';

// In pixels to a cell.
export const ANIMALS_FROM = 7;
const PLANTS_FROM = 10.5;
const PLANTS_IN_FULL = 15;
/** How far the land darkens beneath the plants, so that the whole stays as bright as it was. */
const SHADE = 0.2;
/** In cells: the largest sprites, for which the textures must be sharp. */
const LARGEST_SPRITE = 1.5;

/** As pixels: the light on the followed body's heads and organs. */
const HEAD_GLOW = 0xc8ffffff;
const ORGAN_GLOW = 0x70ffffff;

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

const fadeAt = (scale: number): number =>
  Math.max(0, Math.min(1, (scale - PLANTS_FROM) / (PLANTS_IN_FULL - PLANTS_FROM)));

const isOfPlant = ({ owner }: Thing): boolean => owner === 'grass' || owner === 'wood';
const isOfAnimal = ({ owner }: Thing): boolean => owner === 'grazer' || owner === 'hunter';

export class WildCloseUp implements CloseUpLayer<never> {
  readonly container: Container = new Container();
  readonly softensGround = true;
  readonly ringRadius = 1.05;
  private readonly textures: Textures = new Textures(() => {
    for (const pool of this.pools) pool.clear();
  });
  private readonly shade: Graphics = new Graphics().rect(0, 0, 1, 1).fill(0x000000);
  private readonly glow: CellSheet = new CellSheet();
  private readonly plants: Plants = new Plants(this.textures);
  private readonly lifeless: SpritePool = new SpritePool();
  private readonly animals: Animals = new Animals(this.textures);
  private readonly pools: readonly SpritePool[] = [
    this.plants.leaves,
    this.plants.stems,
    this.lifeless,
    this.animals.sprites,
  ];
  readonly moving: Container = this.animals.sprites.container;

  constructor() {
    this.container.addChild(
      this.shade,
      this.glow.sprite,
      this.plants.leaves.container,
      this.plants.stems.container,
      this.lifeless.container,
    );
  }

  show({ things: numbers, view, status }: Frame, cellPixels: number): void {
    const things = numbers ? readThings(numbers) : [];
    const scale = cellPixels / devicePixelRatio;
    const closeness = numbers && view.columns * view.rows <= MOST_CELLS_WITH_PLANTS ? fadeAt(scale) : 0;
    const details = status.selection?.alive ? (status.selection.details as WildDetails) : null;
    const plant = details?.trade === 'plant' ? details : null;
    if (numbers) this.textures.suit(cellPixels * LARGEST_SPRITE);

    this.shade.visible = closeness > 0;
    this.shade.alpha = SHADE * closeness;
    this.shade.position.set(view.left, view.top);
    this.shade.scale.set(view.columns, view.rows);

    this.glow.sprite.visible = plant !== null;
    this.glow.sprite.alpha = 1 - 0.65 * closeness;
    if (plant) this.glow.show(view, glowOf(plant, view), numbers !== null);

    this.plants.show(closeness > 0 ? things.filter(isOfPlant) : [], keysOf(plant?.bodyHeads));
    this.plants.leaves.container.alpha = closeness;
    this.plants.stems.container.alpha = closeness;
    this.showLifeless(things);
    this.animals.show(things.filter(isOfAnimal), status, scale > PLANTS_FROM);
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
    this.moving.destroy();
    this.container.destroy({ children: true });
  }

  private showLifeless(things: readonly Thing[]): void {
    for (const { shape, x, y, colour } of things) {
      if (shape !== 'wall' && shape !== 'carrion') continue;
      const size = shape === 'wall' ? 1.01 : 0.75;
      this.lifeless.add(this.textures.of(DRAWINGS[shape]), x + 0.5, y + 0.5, size, coarseTint(colour));
    }
    this.lifeless.finish();
  }
}
