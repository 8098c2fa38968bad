// The cells in the chosen style, and the ground past an open edge. Filled squares need no layer: the stage's own picture is just that.

import { CanvasSource, Container, Graphics, Sprite, Texture } from 'pixi.js';
import type { Frame } from '../../../sim/host/messages.ts';
import { coloursOf, drawCells, openAxes } from '../../../sim/worlds/life/messages.ts';
import { cssColour } from '../../format.ts';
import { colouring, kind, palette, styleName } from '../../state.ts';
import { newCanvas } from '../../ui/canvas.ts';
import type { CloseUpLayer } from '../world-view.ts';

/** Smaller cells have no room for a shape. */
const LEAST_CELL_PIXELS = 1.9;
/** Larger cells are stretched, so that zooming stays smooth. */
const MOST_CELL_PIXELS = 128;
/** Past all that the camera can show. */
const ENDLESS_CELLS = 1 << 17;

export class StyledCells implements CloseUpLayer {
  readonly container: Container = new Container();
  readonly beneath: Graphics = new Graphics();
  private readonly sprite: Sprite = this.container.addChild(new Sprite());
  private picture: { readonly context: CanvasRenderingContext2D; readonly image: ImageData } | null = null;

  show({ view, pixels, status }: Frame, cellPixels: number): void {
    const [ground] = coloursOf(colouring.peek()?.name ?? '', 2, palette.peek());
    this.extendGround(status, ground);
    const style = styleName.peek();
    const isStyled = (kind.peek()?.styles?.findIndex(({ name }) => name === style) ?? 0) > 0;
    this.container.visible = isStyled && view.stride === 1 && cellPixels >= LEAST_CELL_PIXELS;
    if (!this.container.visible) return;
    const scale = Math.min(MOST_CELL_PIXELS, Math.ceil(cellPixels - 0.01));
    const { context, image } = this.pictureOfSize(view.columns * scale, view.rows * scale);
    drawCells(pixels, view.columns, { style, scale, ground }, new Int32Array(image.data.buffer));
    context.putImageData(image, 0, 0);
    const { source } = this.sprite.texture;
    source.scaleMode = Math.abs(scale - cellPixels) < 0.01 ? 'nearest' : 'linear';
    source.update();
    this.sprite.position.set(view.left, view.top);
    this.sprite.scale.set(1 / scale);
  }

  private extendGround({ params, width, height }: Frame['status'], ground: number): void {
    const open = openAxes(params.edges);
    const x = open.x ? -ENDLESS_CELLS : 0;
    const y = open.y ? -ENDLESS_CELLS : 0;
    this.beneath.clear();
    if (open.x || open.y) this.beneath.rect(x, y, width - 2 * x, height - 2 * y).fill(cssColour(ground));
  }

  destroy(): void {
    this.beneath.destroy();
    if (this.picture) this.sprite.texture.destroy(true);
    this.container.destroy({ children: true });
  }

  private pictureOfSize(width: number, height: number): NonNullable<StyledCells['picture']> {
    if (this.picture?.image.width === width && this.picture.image.height === height) return this.picture;
    const context = newCanvas({ width, height });
    const old = this.picture && this.sprite.texture;
    this.sprite.texture = new Texture({ source: new CanvasSource({ resource: context.canvas }) });
    old?.destroy(true);
    this.picture = { context, image: new ImageData(width, height) };
    return this.picture;
  }
}
