import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { newCanvas } from '../ui/canvas.ts';

/** A copy of what stands still. The canvas renderer draws it far faster than the thousands of sprites that it shows. */
export class Backdrop {
  readonly sprite: Sprite = new Sprite({ visible: false });
  private copy: CanvasRenderingContext2D | null = null;

  get isTaken(): boolean {
    return this.sprite.visible;
  }

  take(canvas: HTMLCanvasElement): void {
    if (this.copy?.canvas.width !== canvas.width || this.copy.canvas.height !== canvas.height) {
      this.copy = newCanvas(canvas);
      const old = this.sprite.texture;
      this.sprite.texture = new Texture({
        source: new CanvasSource({ resource: this.copy.canvas, scaleMode: 'nearest' }),
      });
      if (old !== Texture.EMPTY) old.destroy(true);
    }
    this.copy.drawImage(canvas, 0, 0);
    this.sprite.texture.source.update();
    this.sprite.visible = true;
  }

  drop(): void {
    this.sprite.visible = false;
  }
}
