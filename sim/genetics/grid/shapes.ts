// The cells that a brush covers. The preview and the edit both use it, and files replay it, so it must never change.

export const SHAPES = ['line', 'box', 'ellipse', 'region'] as const;
export type BrushShape = (typeof SHAPES)[number];

type Path = readonly (readonly [x: number, y: number])[];
/** A run of cells within a row. `to` is left out. */
export type Span = [y: number, from: number, to: number];

export interface Figure {
  /** The brush's diameter in cells. */
  readonly size: number;
  /** A line's corners, two opposite corners of a box or around an ellipse, or one cell of a region. */
  readonly path: Path;
  /** Without one, the brush touches down on each cell of the path. */
  readonly shape?: BrushShape;
  /** For a box or an ellipse: all that is inside it, in place of the brush's way round it. */
  readonly solid?: boolean;
}

/** Each step is to a side, never to a corner, since a bot can pass between two cells that meet only at a corner. */
function* lineThrough(path: Path): Generator<Span> {
  let [x, y] = path[0];
  yield [y, x, x + 1];
  for (const [toX, toY] of path) {
    const width = Math.abs(toX - x);
    const height = Math.abs(toY - y);
    for (let across = 0, down = 0; across + down < width + height; ) {
      if ((2 * across + 1) * height < (2 * down + 1) * width) {
        across++;
        x += Math.sign(toX - x);
      } else {
        down++;
        y += Math.sign(toY - y);
      }
      yield [y, x, x + 1];
    }
  }
}

/** By row: how many cells of its box an ellipse leaves out at each side. Every machine rounds a square root alike. */
function insetsOfEllipse(width: number, height: number): number[] {
  return Array.from({ length: height }, (_, row) => {
    const down = 2 * row - (height - 1);
    const across = (width * Math.sqrt(height * height - down * down)) / height;
    return Math.max(0, Math.min((width - 1) >> 1, Math.ceil((width - 1 - across) / 2)));
  });
}

function* boxOrEllipse({ path: [[x0, y0], [x1, y1]], shape, solid }: Figure): Generator<Span> {
  const left = Math.min(x0, x1);
  const right = Math.max(x0, x1) + 1;
  const top = Math.min(y0, y1);
  const height = Math.abs(y1 - y0) + 1;
  const insets = shape === 'box' ? new Array<number>(height).fill(0) : insetsOfEllipse(right - left, height);
  for (const [row, inset] of insets.entries()) {
    if (solid || row === 0 || row === height - 1) {
      yield [top + row, left + inset, right - inset];
      continue;
    }
    // It reaches under the ends of the rows above and below, so that they too meet side to side.
    const inner = Math.max(inset, insets[row - 1], insets[row + 1]) + 1;
    yield [top + row, left + inset, left + inner];
    yield [top + row, right - inner, right - inset];
  }
}

function wayOf(figure: Figure): Iterable<Span> {
  const { shape, path } = figure;
  if (shape === 'line') return lineThrough(path);
  if (shape === 'box' || shape === 'ellipse') return boxOrEllipse(figure);
  return path.map(([x, y]) => [y, x, x + 1]);
}

/** The spans may overlap, and leave the grid. A region depends on the world, so only its first cell is given. */
export function* spansOf(figure: Figure): Generator<Span> {
  const size = figure.solid || figure.shape === 'region' ? 1 : figure.size;
  const middle = (size - 1) / 2;
  const insets = Array.from({ length: size }, (_, row) =>
    Math.max(0, Math.ceil(middle - Math.sqrt((size * size) / 4 - (row - middle) * (row - middle)))),
  );
  const before = size >> 1;
  const after = size - 1 - before;
  for (const [y, from, to] of wayOf(figure)) {
    for (const [row, inset] of insets.entries()) yield [y - before + row, from - before + inset, to + after - inset];
  }
}
