// What stands on the land, for the window to draw close up.
import { blend, type Pixel, pixelOf, type Viewport } from '../../core/picture.ts';
import { type Colourer, WALL } from '../../genetics/grid/painting.ts';
import { loadOf } from './bodies.ts';
import { BONE_COLOUR } from './colourings.ts';
import type { WildGrid } from './grid.ts';
import { roleOf } from './instructions.ts';
import * as L from './layout.ts';
import { HEAVIEST_LOAD, MOST_CELLS_WITH_PLANTS, SHAPES, type Shape, THING_FIELDS, ThingField } from './things.ts';

/** The colour of a plant's part on a cell. */
export type PlantColourer = (shape: Shape, head: number, x: number, y: number) => Pixel;

const BONE = pixelOf(BONE_COLOUR);
const BLACK = pixelOf('#000000');
/** Out of 256: how much darker an animal's organs are than its head. */
const ORGAN_SHADE = 50;

const HEAD_SHAPES: Readonly<Record<number, Shape>> = {
  [L.GRASS]: 'grass',
  [L.WOOD]: 'wood',
  [L.GRAZER]: 'grazer',
  [L.HUNTER]: 'hunter',
};

export function closeUpThings(grid: WildGrid, view: Viewport, ofAnimal: Colourer, ofPlant: PlantColourer): Int32Array {
  const cells = view.columns * view.rows;
  const things = new Int32Array(cells * THING_FIELDS);
  let end = 0;

  const add = (shape: Shape, owner: Shape, x: number, y: number, colour: Pixel): number => {
    const at = end;
    end += THING_FIELDS;
    things[at + ThingField.shape] = SHAPES.indexOf(shape);
    things[at + ThingField.owner] = SHAPES.indexOf(owner);
    things[at + ThingField.x] = x;
    things[at + ThingField.y] = y;
    things[at + ThingField.colour] = colour;
    things[at + ThingField.bite] = -1;
    return at;
  };

  const addPart = (cell: number, x: number, y: number): void => {
    const head = grid.headOf(cell);
    const isAnimal = (grid.bytes[head] & L.ANIMAL) !== 0;
    if (!isAnimal && cells > MOST_CELLS_WITH_PLANTS) return;
    const owner = HEAD_SHAPES[grid.bytes[head]];
    const shape = cell === head ? owner : roleOf([grid.organGene(cell, 0)]);
    const colour = isAnimal
      ? blend(ofAnimal(head), BLACK, cell === head ? 0 : ORGAN_SHADE)
      : ofPlant(shape, head, x, y);
    const at = add(shape, owner, x, y, colour);
    if (isAnimal) {
      const stride = grid.u8(head, L.STRIDE);
      things[at + ThingField.strideX] = (stride << 28) >> 28;
      things[at + ThingField.strideY] = (stride << 24) >> 28;
    }
    if (cell !== head) {
      things[at + ThingField.direction] = grid.bytes[cell] & 7;
      return;
    }
    const { facing, stem } = grid.ownFieldsOf(grid.u8(head, L.POSE));
    const mark = grid.u8(head, L.BITE_MARK);
    things[at + ThingField.direction] = shape === 'wood' ? (stem ?? -1) : facing;
    things[at + ThingField.size] = shape === 'wood' ? loadOf(grid, head, HEAVIEST_LOAD) : grid.fullnessOf(head);
    if (mark & L.BITTEN) things[at + ThingField.bite] = mark & 7;
  };

  for (let y = view.top; y < view.top + view.rows; y++) {
    for (let x = view.left; x < view.left + view.columns; x++) {
      const cell = grid.cellAt(x, y);
      const kind = grid.bytes[cell];
      if (kind & L.BODY) addPart(cell, x, y);
      else if (kind & L.FOOD) add('carrion', 'carrion', x, y, BONE);
      else if (kind === L.WALL) add('wall', 'wall', x, y, WALL);
    }
  }
  return things.slice(0, end);
}
