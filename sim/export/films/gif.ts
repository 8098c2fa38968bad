/// <reference path="./gifenc.d.ts" />
// Each frame holds only the changed pixels, with its own palette, so still areas take no space and cannot flicker.
import { type Encoder, GIFEncoder } from 'gifenc';
import type { Pixel } from '../../core/picture.ts';
import type { Size } from '../../core/world.ts';
import { type Rgb, reduceColours } from './palette.ts';
import type { Sink } from './sink.ts';

/** The palette's first entry is transparent, and the other 255 are colours. */
const UNCHANGED = 0;
const MOST_COLOURS = 255;
const BLACK: Rgb = [0, 0, 0];
const LEAVE_IN_PLACE = 1;

export class GifWriter {
  private readonly encoder: Encoder = GIFEncoder({ auto: false });
  /** Starts all transparent, so that every pixel of the first frame counts as changed. */
  private readonly shown: Int32Array;
  /** For each pixel, UNCHANGED or else its colour's number, from 1. */
  private readonly numbers: Uint32Array;
  private readonly indices: Uint8Array;
  private frames = 0;

  constructor(
    private readonly sink: Sink,
    private readonly size: Size,
    private readonly fps: number,
  ) {
    this.shown = new Int32Array(size.width * size.height);
    this.numbers = new Uint32Array(this.shown.length);
    this.indices = new Uint8Array(this.shown.length);
    this.encoder.writeHeader();
  }

  add(pixels: Int32Array): void {
    const { numbers, indices, frames } = this;
    const { colours, counts } = this.takeChanges(pixels);
    const { palette, places } = reduceColours(colours, counts, MOST_COLOURS);
    for (let at = 0; at < numbers.length; at++) {
      indices[at] = numbers[at] === UNCHANGED ? UNCHANGED : places[numbers[at] - 1] + 1;
    }
    // Delays are in hundredths of a second. Start times are rounded, not durations, so that errors do not add up.
    const startMs = (frame: number): number => 10 * Math.round((100 * frame) / this.fps);
    this.encoder.writeFrame(indices, this.size.width, this.size.height, {
      first: frames === 0,
      palette: [BLACK, ...palette],
      colorDepth: Math.max(2, Math.ceil(Math.log2(palette.length + 1))),
      delay: startMs(frames + 1) - startMs(frames),
      transparent: frames > 0,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
    });
    this.frames++;
    this.flush();
  }

  finish(): void {
    this.encoder.finish();
    this.flush();
  }

  private takeChanges(pixels: Int32Array): { colours: Pixel[]; counts: number[] } {
    const { shown, numbers } = this;
    const known = new Map<Pixel, number>();
    const counts: number[] = [];
    for (let at = 0, last = 0, number = UNCHANGED; at < pixels.length; at++) {
      const pixel = pixels[at];
      if (pixel === shown[at]) {
        numbers[at] = UNCHANGED;
        continue;
      }
      if (pixel !== last) {
        last = pixel;
        number = known.get(pixel) ?? UNCHANGED;
      }
      if (number === UNCHANGED) {
        number = counts.push(0);
        known.set(pixel, number);
      }
      counts[number - 1]++;
      numbers[at] = number;
      shown[at] = pixel;
    }
    return { colours: [...known.keys()], counts };
  }

  private flush(): void {
    this.sink.append(this.encoder.bytesView());
    this.encoder.reset();
  }
}
