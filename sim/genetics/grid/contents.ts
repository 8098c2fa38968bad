// The grid's contents as a scene lists them: as objects, and as the bytes of the digest.

import { ByteWriter } from '../../core/bytes.ts';
import type { Viewport } from '../../core/picture.ts';
import { mix } from '../../core/random.ts';
import type { GridSetup } from './geometry.ts';
import { type Grid, isHead, isWall, ORGAN_DIRECTIONS } from './grid.ts';
import * as L from './layout.ts';
import { GENES } from './rules.ts';
import type { SceneBot, SceneFood, SceneOrgan, SceneWall } from './scene.ts';

/** What a cell holds, in snapshots and digests. Organs are listed with their bot. */
export const Holds = { nothing: 0, wall: 1, food: 2, bot: 3, water: 4 } as const;

export function holdsOf(kind: number): number {
  if (isHead(kind)) return Holds.bot;
  if (kind & L.FOOD) return Holds.food;
  return kind === L.WALL ? Holds.wall : kind === L.WATER ? Holds.water : Holds.nothing;
}

export function organAt(grid: Grid, organ: number): Required<SceneOrgan> {
  const genome = Array.from({ length: grid.organLength }, (_, index) => grid.organGene(organ, index));
  return { direction: grid.bytes[organ] & 7, pointer: grid.pointer(organ), genome };
}

export function botAt(grid: Grid, head: number): SceneBot {
  const genotype = grid.u32(head, L.GENOTYPE);
  return {
    ...grid.pointOf(head),
    energy: grid.u16(head, L.ENERGY),
    age: grid.u32(head, L.AGE),
    pointer: grid.pointer(head),
    genome: Array.from(grid.bytes.subarray(genotype, genotype + GENES)),
    ...grid.ownFieldsOf(grid.u16(head, L.OWN)),
    organs: ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)].map((each) => organAt(grid, grid.kernel.beside(head, each))),
  };
}

export type StreamedLists = {
  readonly bots: IteratorObject<SceneBot>;
  readonly food: IteratorObject<SceneFood>;
  readonly walls: IteratorObject<SceneWall>;
};

export function listContents(grid: Grid, setup: GridSetup): StreamedLists {
  function* list<Item>(isListed: (kind: number) => boolean, read: (cell: number) => Item): Generator<Item> {
    for (let y = 0; y < setup.height; y++) {
      for (let cell = grid.cellAt(0, y), end = cell + setup.width; cell < end; cell++) {
        if (isListed(grid.bytes[cell])) yield read(cell);
      }
    }
  }
  const foodAt = (cell: number): SceneFood => ({
    ...grid.pointOf(cell),
    energy: grid.u16(cell, L.ENERGY),
    age: grid.foodAge(cell, setup.tick),
  });
  const namedBotAt = (head: number): SceneBot => {
    const strain = grid.strains.nameAt(head);
    return strain === undefined ? botAt(grid, head) : { ...botAt(grid, head), strain };
  };
  return {
    bots: list(isHead, namedBotAt),
    food: list((kind) => (kind & L.FOOD) !== 0, foodAt),
    walls: list(isWall, (cell) => ({ ...grid.pointOf(cell), ...(grid.bytes[cell] === L.WATER && { water: true }) })),
  };
}

function writeRow(out: ByteWriter, grid: Grid, setup: GridSetup, y: number): void {
  const organGenes = grid.organLength;
  const { hashedOwnBits } = grid.plan;
  for (let cell = grid.cellAt(0, y), end = cell + setup.width; cell < end; cell++) {
    const holds = holdsOf(grid.bytes[cell]);
    out.u8(holds);
    if (holds !== Holds.food && holds !== Holds.bot) continue;
    out.u16(grid.u16(cell, L.ENERGY));
    out.u32(holds === Holds.food ? grid.foodAge(cell, setup.tick) : grid.u32(cell, L.AGE));
    if (holds === Holds.food) continue;
    const organs = grid.u8(cell, L.ORGANS);
    out.u8(grid.pointer(cell));
    out.words(grid.view, grid.u32(cell, L.GENOTYPE), GENES / 4);
    if (hashedOwnBits) out.u16(grid.u16(cell, L.OWN) & hashedOwnBits);
    out.u8(organs);
    for (const direction of ORGAN_DIRECTIONS[organs]) {
      const organ = grid.kernel.beside(cell, direction);
      out.u8(grid.pointer(organ));
      for (let index = 0; index < organGenes; index++) out.u8(grid.organGene(organ, index));
    }
  }
}

export function* digestChunks(grid: Grid, setup: GridSetup): Generator<Uint8Array> {
  const out = new ByteWriter();
  for (let y = 0; y < setup.height; y++) {
    writeRow(out, grid, setup, y);
    yield out.take();
  }
}

/** A bot counts as the same where it has the same genes, whatever its energy and age. */
export function fingerprint(grid: Grid, { left, top, columns, rows, stride }: Viewport, prints: Int32Array): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = grid.cellAt(left + column * stride, top + row * stride);
      const kind = grid.bytes[cell];
      let print = kind & L.FOOD ? L.FOOD : kind;
      if (isHead(kind)) {
        const genotype = grid.u32(cell, L.GENOTYPE);
        for (let word = 0; word < GENES; word += 4) print = mix(print + grid.get(genotype + word));
      }
      prints[row * columns + column] = print;
    }
  }
}
