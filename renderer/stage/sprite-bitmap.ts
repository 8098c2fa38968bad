// Many sprites as one picture, for the canvas renderer. That takes a tenth of a second to turn and scale a screenful of
// them, and does so again whenever the view moves. Here each is copied from a stamp that is already turned and scaled.
import type { Sprite } from 'pixi.js';
import type { Viewport } from '../../sim/host/messages.ts';
import type { PlaceSprite } from '../../sim/pictures/messages.ts';
import type { Drawing } from '../ui/drawing.tsx';
import { CellSheet } from './cell-sheet.ts';
import { drawOn } from './drawings.ts';

/** A stamp's angle is one of so many. */
const ANGLES = 64;
const SIZES_PER_DOUBLING = 16;
const MOST_KEPT_TEXELS = 1 << 22;

interface Stamp {
  readonly side: number;
  readonly texels: Int32Array;
  /** For each row: its first column that is not clear, and the end of those. */
  readonly spans: Int32Array;
}

interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array<ArrayBuffer>;
}

function stampOf(pen: OffscreenCanvasRenderingContext2D, drawing: Drawing, size: number, angle: number): Stamp {
  const side = 2 * Math.ceil(size * Math.SQRT1_2);
  Object.assign(pen.canvas, { width: side, height: side });
  pen.translate(side / 2, side / 2);
  pen.rotate(angle);
  drawOn(pen, drawing, size);
  const texels = new Int32Array(pen.getImageData(0, 0, side, side).data.buffer);
  const spans = new Int32Array(2 * side);
  for (let row = 0; row < side; row++) {
    let first = 0;
    let end = side;
    while (first < end && texels[row * side + first] === 0) first++;
    while (end > first && texels[row * side + end - 1] === 0) end--;
    spans[2 * row] = first;
    spans[2 * row + 1] = end;
  }
  return { side, texels, spans };
}

/** Neither is premultiplied. */
function over(below: number, above: number): number {
  const own = above >>> 24;
  const alpha = own + (((below >>> 24) * (256 - own)) >> 8);
  const share = ((own << 8) / alpha) | 0;
  const redBlue = (Math.imul(below & 0xff00ff, 256 - share) + Math.imul(above & 0xff00ff, share)) >> 8;
  const green = (Math.imul(below & 0xff00, 256 - share) + Math.imul(above & 0xff00, share)) >> 8;
  return (alpha << 24) | (redBlue & 0xff00ff) | (green & 0xff00);
}

function copy(
  { side, texels, spans }: Stamp,
  tint: number,
  { width, height, pixels }: Bitmap,
  left: number,
  top: number,
): void {
  const red = (tint & 0xff) + 1;
  const green = ((tint >> 8) & 0xff) + 1;
  const blue = ((tint >> 16) & 0xff) + 1;
  for (let row = Math.max(0, -top), rows = Math.min(side, height - top); row < rows; row++) {
    const first = Math.max(spans[2 * row], -left);
    const end = row * side + Math.min(spans[2 * row + 1], width - left);
    for (let from = row * side + first, to = (top + row) * width + left + first; from < end; from++, to++) {
      const texel = texels[from];
      if (texel === 0) continue;
      const tinted =
        (texel & 0xff000000) |
        (Math.imul(texel & 0xff, red) >> 8) |
        ((Math.imul(texel & 0xff00, green) >> 8) & 0xff00) |
        ((Math.imul(texel & 0xff0000, blue) >> 8) & 0xff0000);
      pixels[to] = texel >>> 24 === 0xff || pixels[to] === 0 ? tinted : over(pixels[to], tinted);
    }
  }
}

export class SpriteBitmap {
  private readonly sheet: CellSheet = new CellSheet();
  /** Laid out in cells. */
  readonly sprite: Sprite = this.sheet.sprite;
  private readonly pen = new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  /** By drawing, and then by size and angle. */
  private readonly stamps = new Map<Drawing, Map<number, Stamp>>();
  private keptTexels = 0;

  /** Each sprite that `layOut` places lies over those before. */
  show(view: Viewport, cellPixels: number, layOut: (place: PlaceSprite) => void): void {
    // After a quick zoom, the view can be far larger than the window.
    const mostPixels = 2 * innerWidth * innerHeight * devicePixelRatio ** 2;
    const scale = Math.min(cellPixels, Math.sqrt(mostPixels / (view.columns * view.rows)));
    const width = Math.ceil(view.columns * scale);
    const height = Math.ceil(view.rows * scale);
    const bitmap = { width, height, pixels: new Int32Array(width * height) };
    if (this.keptTexels > MOST_KEPT_TEXELS) {
      this.stamps.clear();
      this.keptTexels = 0;
    }
    layOut((drawing, x, y, size, tint, angle = 0) => {
      const stamp = this.stampFor(drawing, size * scale, angle);
      const left = Math.round((x - view.left) * scale - stamp.side / 2);
      copy(stamp, tint, bitmap, left | 0, Math.round((y - view.top) * scale - stamp.side / 2) | 0);
    });
    this.sheet.show({ ...view, columns: width, rows: height, stride: 1 / scale }, bitmap.pixels);
  }

  destroy(): void {
    this.sheet.destroy();
  }

  private stampFor(drawing: Drawing, size: number, angle: number): Stamp {
    const sizeStep = Math.round(SIZES_PER_DOUBLING * Math.log2(size));
    const angleStep = Math.round((angle * ANGLES) / (2 * Math.PI)) & (ANGLES - 1);
    const key = sizeStep * ANGLES + angleStep;
    const known = this.stamps.get(drawing)?.get(key);
    if (known) return known;
    const stamp = stampOf(this.pen, drawing, 2 ** (sizeStep / SIZES_PER_DOUBLING), (2 * Math.PI * angleStep) / ANGLES);
    this.stamps.set(drawing, (this.stamps.get(drawing) ?? new Map<number, Stamp>()).set(key, stamp));
    this.keptTexels += stamp.texels.length;
    return stamp;
  }
}
