// AVI with the OpenDML extension: a sequence of RIFF segments of at most 1 GB, each with an index, and an index of those
// in the header. The first segment is also a complete AVI 1.0 file, for readers without OpenDML.
import type { Size } from '../../core/world.ts';
import { joined, pngPieces } from '../../pictures/png-format.ts';
import type { Sink } from './sink.ts';

export interface AviShape extends Size {
  readonly fps: number;
  readonly frames: number;
  /** Plain 24-bit pixels, or else a PNG for each frame. */
  readonly isRaw: boolean;
}

const SEGMENT_BYTES = 1e9;
const HAS_INDEX = 0x10;
const IS_KEY_FRAME = 0x10;
const INDEX_OF_CHUNKS = 1 << 24;
/** A chunk begins with its name and its length; a list has the name of its kind after those. */
const CHUNK_HEAD = 8;
const LIST_HEAD = 12;
const SEGMENT_ENTRY_WORDS = 4;

type Word = number | string;

/** Each is 32 bits: a number, or four letters. */
function words(values: readonly Word[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [index, value] of values.entries()) {
    if (typeof value === 'string') bytes.write(value, 4 * index, 'latin1');
    else bytes.writeUInt32LE(value, 4 * index);
  }
  return bytes;
}

const chunk = (name: string, values: readonly Word[]): Word[] => [name, 4 * values.length, ...values];
const list = (kind: string, ...chunks: Word[][]): Word[] => chunk('LIST', [kind, ...chunks.flat()]);
const long = (value: number): number[] => [value % 2 ** 32, Math.floor(value / 2 ** 32)];
const shorts = (first: number, second: number): number => first + second * 2 ** 16;

/** Blue, green and red, from the bottom row up, with each row filled up to a multiple of four bytes. */
function rawFrame(pixels: Int32Array, { width, height }: Size): Buffer {
  const rowBytes = 4 * Math.ceil((3 * width) / 4);
  const bytes = Buffer.alloc(rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let from = y * width, end = from + width, to = (height - 1 - y) * rowBytes; from < end; from++) {
      bytes[to++] = pixels[from] >> 16;
      bytes[to++] = pixels[from] >> 8;
      bytes[to++] = pixels[from];
    }
  }
  return bytes;
}

export class AviWriter {
  private readonly frameName: string;
  private readonly framesPerSegment: number;
  /** The entries of the header's index, one for each segment that has ended. */
  private readonly segments: number[][] = [];
  /** Of the open segment. A frame's place is counted from `moviAt`. */
  private frames: { readonly at: number; readonly length: number }[] = [];
  private segmentAt = 0;
  private moviAt = 0;
  private largestFrame = 0;

  constructor(
    private readonly sink: Sink,
    private readonly shape: AviShape,
    segmentBytes: number = SEGMENT_BYTES,
  ) {
    this.frameName = shape.isRaw ? '00db' : '00dc';
    // An upper bound, with the frame's index entries. It fixes the number of segments, and so the header's size.
    const mostFrameBytes = (shape.isRaw ? 3 : 4.01) * (shape.width + 1) * shape.height + 256;
    this.framesPerSegment = Math.max(1, Math.floor(segmentBytes / mostFrameBytes));
  }

  add(pixels: Int32Array): void {
    const { sink, shape } = this;
    if (this.frames.length === 0) this.beginSegment();
    const data = shape.isRaw ? rawFrame(pixels, shape) : joined(pngPieces(shape, [pixels]));
    this.frames.push({ at: sink.length - this.moviAt, length: data.length });
    this.largestFrame = Math.max(this.largestFrame, data.length);
    sink.append(words([this.frameName, data.length]));
    sink.append(data);
    sink.append(Buffer.alloc(data.length % 2));
    if (this.frames.length === this.framesPerSegment) this.endSegment();
  }

  finish(): void {
    if (this.frames.length > 0) this.endSegment();
    this.sink.writeAt(LIST_HEAD, this.header());
  }

  private beginSegment(): void {
    const { sink } = this;
    this.segmentAt = sink.length;
    sink.append(words(['RIFF', 0, this.segmentAt === 0 ? 'AVI ' : 'AVIX']));
    if (this.segmentAt === 0) sink.append(this.header());
    this.moviAt = sink.length + CHUNK_HEAD;
    sink.append(words(['LIST', 0, 'movi']));
  }

  private endSegment(): void {
    const { sink, frames, frameName, moviAt } = this;
    const closeList = (at: number): void => sink.writeAt(at + 4, words([sink.length - at - CHUNK_HEAD]));
    const entries = frames.flatMap(({ at, length }) => [at + CHUNK_HEAD, length]);
    const index = words(chunk('ix00', [2 + INDEX_OF_CHUNKS, frames.length, frameName, ...long(moviAt), 0, ...entries]));
    this.segments.push([...long(sink.length), index.length, frames.length]);
    sink.append(index);
    closeList(moviAt - CHUNK_HEAD);
    if (this.segmentAt === 0) {
      const oldEntries = frames.flatMap(({ at, length }) => [frameName, IS_KEY_FRAME, at, length]);
      sink.append(words(chunk('idx1', oldEntries)));
    }
    closeList(this.segmentAt);
    this.frames = [];
  }

  private header(): Buffer {
    const { width, height, fps, frames, isRaw } = this.shape;
    const { largestFrame, segments, framesPerSegment } = this;
    const codec = isRaw ? 0 : 'MPNG';
    const zeros = (count: number): number[] => Array(count).fill(0);
    const unwritten = zeros(SEGMENT_ENTRY_WORDS * (Math.ceil(frames / framesPerSegment) - segments.length));
    const frameMicroseconds = Math.round(1e6 / fps);
    const bytesPerSecond = Math.min(largestFrame * fps, 2 ** 32 - 1);
    const firstFrames = Math.min(frames, framesPerSegment);
    const main = [frameMicroseconds, bytesPerSecond, 0, HAS_INDEX, firstFrames, 0, 1, largestFrame, width, height];
    const stream = ['vids', codec, 0, 0, 0, 1, fps, 0, frames, largestFrame, 0, 0, 0, shorts(width, height)];
    const bitmap = [40, width, height, shorts(1, isRaw ? 24 : 32), codec, largestFrame, ...zeros(4)];
    const index = [SEGMENT_ENTRY_WORDS, segments.length, this.frameName, ...zeros(3), ...segments.flat(), ...unwritten];
    return words(
      list(
        'hdrl',
        chunk('avih', [...main, ...zeros(4)]),
        list('strl', chunk('strh', stream), chunk('strf', bitmap), chunk('indx', index)),
        list('odml', chunk('dmlh', [frames, ...zeros(61)])),
      ),
    );
  }
}
