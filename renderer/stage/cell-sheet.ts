import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { Viewport } from '../../sim/host/messages.ts';
import { newCanvas } from '../ui/canvas.ts';

/** A pixel for each cell of a view, laid out in cells. */
export class CellSheet {
  readonly sprite: Sprite = new Sprite();
  private picture: CanvasRenderingContext2D | null = null;

  show(view: Viewport, pixels: Int32Array<ArrayBuffer>): void {
    // Through a canvas, because Pixi's canvas renderer never updates a texture made from a buffer.
    const picture = this.pictureOfSize(view.columns, view.rows);
    picture.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), view.columns, view.rows), 0, 0);
    this.sprite.texture.source.update();
    this.sprite.position.set(view.left, view.top);
    this.sprite.scale.set(view.stride);
  }

  private pictureOfSize(width: number, height: number): CanvasRenderingContext2D {
    if (this.picture?.canvas.width === width && this.picture.canvas.height === height) return this.picture;
    this.picture = newCanvas({ width, height });
    const old = this.sprite.texture;
    this.sprite.texture = new Texture({
      source: new CanvasSource({ resource: this.picture.canvas, scaleMode: 'nearest' }),
    });
    if (old !== Texture.EMPTY) old.destroy(true);

    return this.picture;
  }
}
