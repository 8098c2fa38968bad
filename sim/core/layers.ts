// A layer is a byte for each cell, such as the quality of the ground. docs/dev/extending.md tells how to add one.
import { InputError } from './errors.ts';
import { type Colouring, rampOf, type Swatch, type Viewport } from './picture.ts';
import { readList, wholeNumber } from './scene-lists.ts';
import type { Size } from './state.ts';

export interface LayerSpec {
  readonly label: string;
  readonly help: string;
  /** The range lies within 0 to 255. */
  readonly min: number;
  readonly max: number;
  /** What follows `max` in the legend. */
  readonly unit?: string;
  /** The value at which a cell changes nothing. */
  readonly off: number;
  /** Two or more, from `min` to `max`. */
  readonly colours: readonly string[];
}

/** A layer's name, in lower case, is also its key in a scene and the name of its colouring. */
export type LayerTable = Readonly<Record<string, LayerSpec>>;
export type Layers = Readonly<Record<string, Layer>>;

/** Where a layer lies in a kernel's memory. The bytes may include a border around the cells. */
export interface LayerMemory {
  readonly bytes: Uint8Array;
  /** The index of the cell (0, 0). */
  readonly first: number;
  readonly rowBytes: number;
}

const ownMemory = ({ width, height }: Size): LayerMemory => ({
  bytes: new Uint8Array(width * height),
  first: 0,
  rowBytes: width,
});

export class Layer {
  /** It starts off. */
  constructor(
    readonly spec: LayerSpec,
    private readonly size: Size,
    private readonly memory: LayerMemory = ownMemory(size),
  ) {
    memory.bytes.fill(spec.off);
  }

  /** A view, which may be written between ticks. */
  row(y: number): Uint8Array {
    const { bytes, first, rowBytes } = this.memory;
    const start = first + y * rowBytes;
    return bytes.subarray(start, start + this.size.width);
  }

  *rows(): Generator<Uint8Array> {
    for (let y = 0; y < this.size.height; y++) yield this.row(y);
  }

  get isOff(): boolean {
    const offRow = Buffer.alloc(this.size.width, this.spec.off);
    return this.rows().every((row) => offRow.equals(row));
  }

  /** From a value for each cell, in reading order. */
  fill(values: Uint8Array): void {
    const { width, height } = this.size;
    for (let y = 0; y < height; y++) this.row(y).set(values.subarray(y * width, (y + 1) * width));
  }

  copyFrom(source: Layer): void {
    for (let y = 0; y < this.size.height; y++) this.row(y).set(source.row(y));
  }

  paint({ left, top, columns, rows, stride }: Viewport, pixels: Int32Array): void {
    const { min, max, colours } = this.spec;
    const ramp = rampOf(colours);
    for (let row = 0; row < rows; row++) {
      const values = this.row(top + row * stride);
      for (let column = 0; column < columns; column++) {
        pixels[row * columns + column] = ramp[Math.floor(((values[left + column * stride] - min) * 255) / (max - min))];
      }
    }
  }
}

/** One for each row of a table. Those that are not given are off. */
export const completeLayers = (table: LayerTable, size: Size, given: Layers = {}): Layers =>
  Object.fromEntries(Object.entries(table).map(([name, spec]) => [name, given[name] ?? new Layer(spec, size)]));

/** Reads a scene's list of rows of numbers, and refuses by name what is wrong with it. */
export function readLayer(name: string, spec: LayerSpec, size: Size, given: unknown): Layer {
  const checkList = (place: string, list: unknown, length: number, items: string): unknown[] => {
    if (Array.isArray(list) && list.length === length) return list;
    const found = Array.isArray(list) ? `, and it has ${list.length}` : '';
    throw new InputError(`${place} must be a list of ${length} ${items} of the world${found}.`);
  };
  const rows = checkList(name, given, size.height, 'rows, one for each row');
  const layer = new Layer(spec, size);
  const value = wholeNumber(spec.min, spec.max);
  for (const [y, row] of rows.entries()) {
    const place = `${name}[${y}]`;
    layer.row(y).set(readList(place, checkList(place, row, size.width, 'numbers, one for each column'), value));
  }
  return layer;
}

/** `swatches` are for what is drawn over a layer. */
export const layerColourings = (table: LayerTable, swatches: readonly Swatch[] = []): Colouring[] =>
  Object.entries(table).map(([name, { label, help, min, max, unit = '', colours }]) => ({
    name,
    label,
    help,
    ramp: { colours, from: String(min), to: max + unit },
    swatches,
  }));
