// The ring round the followed creature. It is drawn on a canvas, since WebGL would leave its edges jagged.
import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { Point } from '../../sim/host/messages.ts';
import { newCanvas } from '../ui/canvas.ts';

const SHADOW_WIDTH = 6;
const LINE_WIDTH = 2.5;

function draw(radius: number, isAlive: boolean): HTMLCanvasElement {
  const half = Math.ceil((radius + SHADOW_WIDTH) * devicePixelRatio);
  const pen = newCanvas({ width: 2 * half, height: 2 * half });
  pen.translate(half, half);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  Object.assign(pen, { lineWidth: SHADOW_WIDTH, strokeStyle: '#05070bbf' }).stroke();
  Object.assign(pen, { lineWidth: LINE_WIDTH, strokeStyle: isAlive ? '#fff' : '#fff6' }).stroke();
  return pen.canvas;
}

export class Ring {
  readonly sprite: Sprite = new Sprite({ anchor: 0.5 });
  private look = '';

  /** In the stage's pixels. */
  show(centre: Point, radius: number, isAlive: boolean): void {
    const { sprite } = this;
    sprite.position.copyFrom(centre);
    const look = `${radius} ${isAlive} ${devicePixelRatio}`;
    if (look === this.look) return;
    this.look = look;
    const old = sprite.texture;
    sprite.texture = new Texture({ source: new CanvasSource({ resource: draw(radius, isAlive) }) });
    sprite.scale.set(1 / devicePixelRatio);
    if (old !== Texture.EMPTY) old.destroy(true);
  }
}
