// Pictures of the land, as files.
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { inflateSync } from '../core/compression.ts';
import { InputError } from '../core/errors.ts';
import { formatBytes } from '../core/words.ts';
import type { Land, Size, World, WorldFacts } from '../core/world.ts';
import { landInPixels, landPieces } from '../pictures/land.ts';
import { refusalOfLandPicture } from '../pictures/messages.ts';
import { PNG_SIGNATURE, pngChunk } from '../pictures/png-format.ts';
import { carriesWorld, readChecked } from './picture-file.ts';
import { chunksOf } from './png-chunks.ts';
import { writePieces } from './replace.ts';
import { isStillPicture, PNG_FORMAT, pictureFormatOf, readHead } from './sniff.ts';

const MOST_FILE_BYTES = 100_000_000;
/** Where a PNG's header has these. */
const Header = { width: 0, height: 4, depth: 8, colourType: 9, bytes: 13 } as const;
const RGBA = 6;

export function checkHasLand({ hasLand, name }: WorldFacts): void {
  if (!hasLand) throw new InputError(`A ${name} world has no land.`);
}

export function writeLandFile(path: string, world: World): void {
  checkHasLand(world.kind);
  writePieces(path, landPieces(world.land?.() as Land));
}

export const isLandPicture = (path: string): boolean => isStillPicture(readHead(path).bytes) && !carriesWorld(path);

function headerOf(path: string): Buffer {
  const [header] = chunksOf(path, 'IHDR', Header.bytes);
  if (header?.length !== Header.bytes) throw new Error('It has no header.');
  return header;
}

/** A row has four bytes to a pixel and one more, or a few more in an interlaced picture. */
function unpacksToFit(pixels: Buffer, { width, height }: Size): boolean {
  try {
    return inflateSync(pixels, { maxOutputLength: (4 * width + 4) * height }).length >= (4 * width + 1) * height;
  } catch {
    return false;
  }
}

function decodedLand(size: Size, header: Buffer, pixels: Buffer): Land {
  // The library unpacks without limit, so it is given only the pixels, and only once they are known to fit.
  if (!unpacksToFit(pixels, size)) throw new Error('Its pixels are not as its header says.');
  const chunks = [pngChunk('IHDR', header), pngChunk('IDAT', pixels), pngChunk('IEND', Buffer.alloc(0))];
  return landInPixels(size, decode(Buffer.concat([PNG_SIGNATURE, ...chunks])).data as Uint8Array);
}

/**
 * Gives the land where the picture is such as `writeLandFile` makes for this size, and else the file's bytes, for the
 * window to decode and scale. The window cannot read both, since a canvas loses the colour of transparent pixels.
 */
export function readLandFile(path: string, size: Size): Land | Uint8Array {
  const head = readHead(path);
  if (!isStillPicture(head.bytes)) throw new InputError(`${path} is not a PNG, JPEG, WebP or GIF picture.`);
  if (head.size > MOST_FILE_BYTES) {
    throw new InputError(
      `${path} takes ${formatBytes(head.size)}, and a picture of land may take ${formatBytes(MOST_FILE_BYTES)}.`,
    );
  }
  if (pictureFormatOf(head.bytes) === PNG_FORMAT) {
    const header = readChecked(path, () => headerOf(path));
    const width = header.readUInt32BE(Header.width);
    const height = header.readUInt32BE(Header.height);
    const refusal = refusalOfLandPicture(path, { width, height });
    if (refusal) throw new InputError(refusal);
    const pixels = readChecked(path, () => [...chunksOf(path, 'IDAT', MOST_FILE_BYTES)]);
    const isRgba = header[Header.depth] === 8 && header[Header.colourType] === RGBA;
    if (isRgba && width === size.width && height === size.height) {
      return readChecked(path, () => decodedLand(size, header, Buffer.concat(pixels)));
    }
  }
  return new Uint8Array(readFileSync(path));
}
