import { SHAPES, type Shape, THING_FIELDS, ThingField } from '../../../sim/worlds/wild/messages.ts';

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
