import { CanvasSource, Container, Texture } from 'pixi.js';
import { SHAPES, THING_FIELDS, Thing } from '../../../sim/worlds/bots/messages.ts';
import { rgbOf } from '../../format.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import type { CloseUpLayer } from '../world-view.ts';
import { DRAWINGS, type Drawing, head, rasterise } from './artwork.ts';

const FULLNESS_LEVELS = 6;
const HEADS: readonly Drawing[] = Array.from({ length: FULLNESS_LEVELS }, (_, level) =>
  head(level / (FULLNESS_LEVELS - 1)),
);
const CRUMB_TINT = 0x8c8260;
const NO_TINT = 0xffffff;

const angleOf = (direction: number): number => (direction * Math.PI) / 4;
const stepX = (direction: number): number => Math.round(Math.sin(angleOf(direction)));
const stepY = (direction: number): number => -Math.round(Math.cos(angleOf(direction)));

/** The canvas renderer keeps a copy of a texture for each tint, so there must not be too many. */
const coarseTint = (pixel: number): number => (rgbOf(pixel) & 0xf0f0f0) | 0x080808;

export class Creatures implements CloseUpLayer {
  readonly container: Container = new Container();
  private readonly stalks: SpritePool = new SpritePool();
  private readonly bodies: SpritePool = new SpritePool();
  private readonly flashes: SpritePool = new SpritePool();
  private readonly pools: readonly SpritePool[] = [this.stalks, this.bodies, this.flashes];
  private readonly textures = new Map<Drawing, Texture>();
  private textureSize = 0;

  constructor() {
    this.container.addChild(...this.pools.map(({ container }) => container));
  }

  show(things: Int32Array | null, cellPixels: number): void {
    this.container.visible = things !== null;
    if (!things) return;
    // Drawn near the size at which they are shown, so that they are neither blurred nor jagged.
    const size = 2 ** Math.ceil(Math.log2(cellPixels));
    if (size !== this.textureSize) this.dropTextures();
    this.textureSize = size;
    for (let at = 0; at < things.length; at += THING_FIELDS) this.add(things, at);
    for (const pool of this.pools) pool.finish();
  }

  destroy(): void {
    this.dropTextures();
    this.container.destroy({ children: true });
  }

  private add(things: Int32Array, at: number): void {
    const shape = SHAPES[things[at + Thing.shape]];
    const [x, y] = [things[at + Thing.x] + 0.5, things[at + Thing.y] + 0.5];
    const [tint, fullness] = [coarseTint(things[at + Thing.colour]), things[at + Thing.fullness] / 255];
    if (shape === 'food') {
      this.bodies.add(this.textureOf(DRAWINGS.food), x, y, 0.4 + 0.4 * fullness, CRUMB_TINT);
    } else if (shape === 'wall') {
      this.bodies.add(this.textureOf(DRAWINGS.wall), x, y, 1.01, tint);
    } else if (shape === 'head') {
      this.bodies.add(this.textureOf(HEADS[Math.round(fullness * (FULLNESS_LEVELS - 1))]), x, y, 1, tint);
    } else {
      const direction = things[at + Thing.direction];
      const [stalk, length] = direction % 2 ? [DRAWINGS.longStalk, Math.SQRT2] : [DRAWINGS.stalk, 1];
      this.stalks.add(
        this.textureOf(stalk),
        x - stepX(direction) / 2,
        y - stepY(direction) / 2,
        length,
        tint,
        angleOf(direction),
      );
      this.bodies.add(this.textureOf(DRAWINGS[shape]), x, y, 1, tint, angleOf(direction));
    }
    const bite = things[at + Thing.bite];
    if (bite >= 0)
      this.flashes.add(this.textureOf(DRAWINGS.flash), x + stepX(bite) * 0.58, y + stepY(bite) * 0.58, 0.5, NO_TINT);
  }

  private textureOf(drawing: Drawing): Texture {
    let texture = this.textures.get(drawing);
    if (!texture) {
      texture = new Texture({ source: new CanvasSource({ resource: rasterise(drawing, this.textureSize) }) });
      this.textures.set(drawing, texture);
    }
    return texture;
  }

  private dropTextures(): void {
    for (const pool of this.pools) pool.clear();
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
  }
}
