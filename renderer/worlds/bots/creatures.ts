import { Container } from 'pixi.js';
import type { Frame } from '../../../sim/host/messages.ts';
import { SHAPES, THING_FIELDS, Thing } from '../../../sim/worlds/bots/messages.ts';
import { angleOf, stepX, stepY } from '../../genetics/grid/directions.ts';
import { coarseTint, NO_TINT, Textures } from '../../stage/drawings.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import type { Drawing } from '../../ui/drawing.tsx';
import type { CloseUpLayer } from '../world-view.ts';
import { DRAWINGS, head } from './artwork.ts';

const FULLNESS_LEVELS = 6;
const HEADS: readonly Drawing[] = Array.from({ length: FULLNESS_LEVELS }, (_, level) =>
  head(level / (FULLNESS_LEVELS - 1)),
);

export class Creatures implements CloseUpLayer<never> {
  readonly container: Container = new Container();
  private readonly stalks: SpritePool = new SpritePool();
  private readonly bodies: SpritePool = new SpritePool();
  private readonly flashes: SpritePool = new SpritePool();
  private readonly pools: readonly SpritePool[] = [this.stalks, this.bodies, this.flashes];
  private readonly textures: Textures = new Textures(() => {
    for (const pool of this.pools) pool.clear();
  });

  constructor() {
    this.container.addChild(...this.pools.map(({ container }) => container));
  }

  show({ things }: Frame, cellPixels: number): void {
    this.container.visible = things !== null;
    if (!things) return;
    this.textures.suit(cellPixels);
    for (let at = 0; at < things.length; at += THING_FIELDS) this.add(things, at);
    for (const pool of this.pools) pool.finish();
  }

  destroy(): void {
    this.textures.clear();
    this.container.destroy({ children: true });
  }

  private add(things: Int32Array, at: number): void {
    const shape = SHAPES[things[at + Thing.shape]];
    const x = things[at + Thing.x] + 0.5;
    const y = things[at + Thing.y] + 0.5;
    const tint = coarseTint(things[at + Thing.colour]);
    const fullness = things[at + Thing.fullness] / 255;
    if (shape === 'food') {
      this.bodies.add(this.textures.of(DRAWINGS.food), x, y, 0.4 + 0.4 * fullness, NO_TINT);
    } else if (shape === 'wall') {
      this.bodies.add(this.textures.of(DRAWINGS.wall), x, y, 1.01, tint);
    } else if (shape === 'head') {
      this.bodies.add(this.textures.of(HEADS[Math.round(fullness * (FULLNESS_LEVELS - 1))]), x, y, 1, tint);
    } else {
      const direction = things[at + Thing.direction];
      const [stalk, length] = direction % 2 ? [DRAWINGS.longStalk, Math.SQRT2] : [DRAWINGS.stalk, 1];
      this.stalks.add(
        this.textures.of(stalk),
        x - stepX(direction) / 2,
        y - stepY(direction) / 2,
        length,
        tint,
        angleOf(direction),
      );
      this.bodies.add(this.textures.of(DRAWINGS[shape]), x, y, 1, tint, angleOf(direction));
    }
    const bite = things[at + Thing.bite];
    if (bite >= 0)
      this.flashes.add(this.textures.of(DRAWINGS.flash), x + stepX(bite) * 0.58, y + stepY(bite) * 0.58, 0.5, NO_TINT);
  }
}
