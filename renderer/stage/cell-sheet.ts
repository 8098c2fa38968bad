import { CanvasSource, type SCALE_MODE, Sprite, Texture } from 'pixi.js';
import type { Viewport } from '../../sim/host/messages.ts';
import { newCanvas } from '../ui/canvas.ts';

/** A pixel for each cell of a view, laid out in cells. */
export class CellSheet {
  readonly sprite: Sprite = new Sprite();
  private picture: CanvasRenderingContext2D | null = null;

  /** Soft cells blend into each other. */
  show(view: Viewport, pixels: Int32Array<ArrayBuffer>, isSoft: boolean = false): void {
    // Through a canvas, because Pixi's canvas renderer never updates a texture made from a buffer.
    const picture = this.pictureFor(view.columns, view.rows, isSoft ? 'linear' : 'nearest');
    picture.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), view.columns, view.rows), 0, 0);
    this.sprite.texture.source.update();
    this.sprite.position.set(view.left, view.top);
    this.sprite.scale.set(view.stride);
  }

  destroy(): void {
    this.setTexture(Texture.EMPTY);
    this.sprite.destroy();
  }

  private pictureFor(width: number, height: number, scaleMode: SCALE_MODE): CanvasRenderingContext2D {
    const { picture, sprite } = this;
    const isSameSize = picture?.canvas.width === width && picture.canvas.height === height;
    if (isSameSize && sprite.texture.source.scaleMode === scaleMode) return picture;
    this.picture = newCanvas({ width, height });
    this.setTexture(new Texture({ source: new CanvasSource({ resource: this.picture.canvas, scaleMode }) }));
    return this.picture;
  }

  private setTexture(texture: Texture): void {
    const old = this.sprite.texture;
    this.sprite.texture = texture;
    if (old !== Texture.EMPTY) old.destroy(true);
  }
}
