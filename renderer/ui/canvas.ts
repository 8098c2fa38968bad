import type { PagePixels } from '../../sim/host/films/messages.ts';
import type { Size } from '../../sim/host/messages.ts';

export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export const newCanvas = ({ width, height }: Size): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d') as CanvasRenderingContext2D;

export function pixelsOf(canvas: HTMLCanvasElement): PagePixels {
  const { width, height } = canvas;
  const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, height);
  return { width, height, rgba: new Uint8Array(data.buffer) };
}

export const bitmapOf = (png: Uint8Array): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([png as Uint8Array<ArrayBuffer>], { type: 'image/png' }));

/** The canvas takes the picture's size. */
export function showOn(canvas: HTMLCanvasElement, picture: ImageBitmap | HTMLCanvasElement): void {
  const { width, height } = picture;
  Object.assign(canvas, { width, height }).getContext('2d')?.drawImage(picture, 0, 0);
}
