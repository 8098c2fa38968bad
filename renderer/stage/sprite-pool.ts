import { Container, Sprite, type Texture } from 'pixi.js';
import type { PlaceSprite } from '../../sim/pictures/messages.ts';
import type { Textures } from './drawings.ts';

/** Sprites that are laid out afresh for each frame, and made only once. */
export class SpritePool {
  readonly container: Container<Sprite> = new Container();
  private used = 0;

  /** Centred on a place, and `size` cells wide. */
  add(
    texture: Texture,
    x: number,
    y: number,
    size: number,
    tint: number,
    rotation: number = 0,
    alpha: number = 1,
  ): void {
    const sprite = this.container.children[this.used++] ?? this.container.addChild(new Sprite({ anchor: 0.5 }));
    sprite.texture = texture;
    sprite.position.set(x, y);
    sprite.scale.set(size / texture.width);
    sprite.rotation = rotation;
    sprite.tint = tint;
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  /** `tintOf` turns a pixel into a sprite's tint. */
  placer(textures: Textures, tintOf: (pixel: number) => number): PlaceSprite {
    return (drawing, x, y, size, tint, angle) => this.add(textures.of(drawing), x, y, size, tintOf(tint), angle);
  }

  /** Hides those that were not added since the last call. */
  finish(): void {
    const { children } = this.container;
    for (let index = this.used; index < children.length && children[index].visible; index++)
      children[index].visible = false;
    this.used = 0;
  }

  clear(): void {
    for (const sprite of this.container.removeChildren()) sprite.destroy();
  }
}
