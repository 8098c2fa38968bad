// Makes a picture the open world's land. The page decodes and scales what the sim process cannot read as it is.
import type { ChosenFile } from '../../../main/bridge.ts';
import type { Size } from '../../../sim/host/messages.ts';
import { refusalOfLandPicture } from '../../../sim/pictures/messages.ts';
import { keysOf, whileBusy } from '../../commands.ts';
import { call, showFailure } from '../../connection.ts';
import { notify } from '../../notices.ts';
import { info } from '../../state.ts';
import { newCanvas, pixelsOf } from '../../ui/canvas.ts';

/** An image that is not shown is read only as far as its header. */
function sizeOf(picture: Blob): Promise<Size> {
  const image = new Image();
  return new Promise<Size>((resolve, reject) => {
    image.onload = (): void => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = reject;
    image.src = URL.createObjectURL(picture);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function scaledPixels(picture: Blob, name: string, size: Size): Promise<Uint8Array> {
  const unreadable = (): never => {
    throw new Error(`${name} cannot be read as a picture. It is damaged, or far too large.`);
  };
  const refusal = refusalOfLandPicture(name, await sizeOf(picture).catch(unreadable));
  if (refusal) throw new Error(refusal);
  const bitmap = await createImageBitmap(picture, {
    resizeWidth: size.width,
    resizeHeight: size.height,
    resizeQuality: 'high',
    colorSpaceConversion: 'none',
  }).catch(unreadable);
  const context = newCanvas(size);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pixelsOf(context.canvas).rgba;
}

export async function importLand({ ticket, name }: ChosenFile): Promise<void> {
  const world = info.peek();
  if (!world) return;
  const { sim } = world;
  const work = async (): Promise<void> => {
    const bytes = await call('importLand', { sim, ticket });
    if (bytes) {
      const rgba = await scaledPixels(new Blob([bytes as Uint8Array<ArrayBuffer>]), name, world);
      await call('importScaledLand', { sim, ticket, rgba });
    }
    const text = `${name} is now the land: brighter gets more sun, and transparent is water. ${keysOf('undo')} undoes it.`;
    notify({ tone: 'info', text, stays: true });
  };
  await whileBusy(`Reading ${name}…`, work()).catch(showFailure);
}
