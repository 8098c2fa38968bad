import { Container } from 'pixi.js';
import type { Frame } from '../../../sim/host/messages.ts';
import { BOTS_ARTWORK } from '../../../sim/worlds/bots/messages.ts';
import { coarseTint, Textures } from '../../stage/drawings.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import type { CloseUpLayer } from '../world-view.ts';

export class Creatures implements CloseUpLayer<never> {
  readonly container: Container = new Container();
  readonly ringRadius: number = BOTS_ARTWORK.ringRadius;
  /** One for each layer. */
  private readonly pools: SpritePool[] = [];
  private readonly textures: Textures = new Textures(() => {
    for (const pool of this.pools) pool.clear();
  });

  show({ things }: Frame, cellPixels: number): void {
    this.container.visible = things !== null;
    if (!things) {
      this.textures.clear();
      return;
    }
    this.textures.suit(cellPixels);
    let layers = 0;
    BOTS_ARTWORK.layOut(things, () => (this.pools[layers++] ?? this.addPool()).placer(this.textures, coarseTint));
    for (const pool of this.pools) pool.finish();
  }

  destroy(): void {
    this.textures.clear();
    this.container.destroy({ children: true });
  }

  private addPool(): SpritePool {
    const pool = new SpritePool();
    this.pools.push(pool);
    this.container.addChild(pool.container);
    return pool;
  }
}
