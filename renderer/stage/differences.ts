// Marks where two branches differ. Those places keep their colours and get an outline, and the rest is veiled.
import type { Comparison, Viewport } from '../../sim/host/messages.ts';

/** On the screen, in pixels. Cells are gathered into blocks of about this size, so that no speckle is outlined. */
const BLOCK_PIXELS = 14;
const OUTLINE_PIXELS = 1.5;
// As pixels.
const VEIL = 0xb80b0705;
const OUTLINE = 0xe06bc4f5;

export interface DifferenceMarks {
  readonly view: Viewport;
  readonly pixels: Int32Array<ArrayBuffer>;
}

/** `scale` is the pixels to a cell. */
export function marksOf({ view, differs }: Comparison['differences'], scale: number): DifferenceMarks {
  const side = view.stride * Math.max(1, Math.round(BLOCK_PIXELS / scale / view.stride));
  const blockOf = (start: number, index: number): number =>
    Math.floor((start + index * view.stride) / side) - Math.floor(start / side);
  const across = blockOf(view.left, view.columns - 1) + 1;
  const blocks = new Uint8Array(across * (blockOf(view.top, view.rows - 1) + 1));
  for (let at = differs.indexOf(1); at >= 0; at = differs.indexOf(1, at + 1)) {
    blocks[blockOf(view.top, Math.floor(at / view.columns)) * across + blockOf(view.left, at % view.columns)] = 1;
  }

  // Each block is a square of dots, of which the outermost are its outline.
  const dots = Math.max(3, Math.round((side * scale) / OUTLINE_PIXELS));
  const stride = side / dots;
  const left = view.left - (view.left % side);
  const top = view.top - (view.top % side);
  const columns = Math.ceil((view.left + view.columns * view.stride - left) / stride);
  const rows = Math.ceil((view.top + view.rows * view.stride - top) / stride);
  const pixels = new Int32Array(columns * rows).fill(VEIL);
  const fillBlocks = (margin: number, pixel: number): void => {
    for (let block = blocks.indexOf(1); block >= 0; block = blocks.indexOf(1, block + 1)) {
      const x = (block % across) * dots;
      const y = Math.floor(block / across) * dots;
      const from = Math.max(0, x - margin);
      const to = Math.min(columns, x + dots + margin);
      for (let row = Math.max(0, y - margin); row < Math.min(rows, y + dots + margin); row++) {
        pixels.fill(pixel, row * columns + from, row * columns + to);
      }
    }
  };
  fillBlocks(1, OUTLINE);
  fillBlocks(0, 0);
  return { view: { left, top, columns, rows, stride }, pixels };
}
