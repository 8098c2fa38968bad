/** A close-up is a list of things, each this many numbers long, with these fields. */
export const THING_FIELDS = 10;
export const ThingField = {
  /** An index into SHAPES. */
  shape: 0,
  /** For an organ, the shape of its head. For all else, its own. */
  owner: 1,
  x: 2,
  y: 3,
  /** A pixel. */
  colour: 4,
  /** An organ's direction from its head, the stem of wood or -1 for a root, or else the facing. */
  direction: 5,
  /** For wood, the heads that it bears, itself included, up to HEAVIEST_LOAD. For other heads, energy from 0 to 255. */
  size: 6,
  /** How far an animal's last turn took it. Its organs have the same. */
  strideX: 7,
  strideY: 8,
  /** The direction of a head's last bite, or -1. */
  bite: 9,
} as const;

export const HEAVIEST_LOAD = 16;
/** A larger view lists no plants: they are too small to make out, and too many to draw. */
export const MOST_CELLS_WITH_PLANTS = 16_000;

export const SHAPES = ['grass', 'wood', 'grazer', 'hunter', 'leaf', 'muscle', 'spike', 'carrion', 'wall'] as const;
export type Shape = (typeof SHAPES)[number];

/** As ThingField describes it. */
export type Thing = Readonly<Record<Exclude<keyof typeof ThingField, 'shape' | 'owner'>, number>> & {
  readonly shape: Shape;
  readonly owner: Shape;
};

export function readThings(numbers: Int32Array): Thing[] {
  const things: Thing[] = [];
  for (let at = 0; at < numbers.length; at += THING_FIELDS) {
    things.push({
      shape: SHAPES[numbers[at + ThingField.shape]],
      owner: SHAPES[numbers[at + ThingField.owner]],
      x: numbers[at + ThingField.x],
      y: numbers[at + ThingField.y],
      colour: numbers[at + ThingField.colour],
      direction: numbers[at + ThingField.direction],
      size: numbers[at + ThingField.size],
      strideX: numbers[at + ThingField.strideX],
      strideY: numbers[at + ThingField.strideY],
      bite: numbers[at + ThingField.bite],
    });
  }
  return things;
}

/** One number for a cell of any world. */
export const keyOf = (x: number, y: number): number => y * 0x4000 + x;
