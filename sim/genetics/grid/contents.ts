// The grid's contents as a scene lists them: as objects, and as the bytes of the digest.

import { ByteWriter } from '../../core/bytes.ts';
import type { Viewport } from '../../core/picture.ts';
import { mix } from '../../core/random.ts';
import { copyGenes } from '../descent/snapshot.ts';
import type { GridSetup } from './geometry.ts';
import { type Grid, isHead, isWall, ORGAN_DIRECTIONS } from './grid.ts';
import * as L from './layout.ts';
import { GENES } from './rules.ts';
import type { SceneBot, SceneFood, SceneOrgan, SceneWall } from './scene.ts';

/** What a cell holds, in snapshots and digests. Organs are listed with their bot. */
export const Holds = { nothing: 0, wall: 1, food: 2, bot: 3, water: 4 } as const;

function holdsOf(kind: number): number {
  if (isHead(kind)) return Holds.bot;
  if (kind & L.FOOD) return Holds.food;
  return kind === L.WALL ? Holds.wall : kind === L.WATER ? Holds.water : Holds.nothing;
}

export const HOLDS_BY_KIND: Uint8Array = Uint8Array.from({ length: 256 }, (_, kind) => holdsOf(kind));

export function organAt(grid: Grid, organ: number): Required<SceneOrgan> {
  const genome = grid.genesOf(grid.genotypeOf(organ), grid.u8(organ, L.FIRST_GENE), grid.organLength);
  return { direction: grid.bytes[organ] & 7, pointer: grid.pointer(organ), genome };
}

export function botAt(grid: Grid, head: number): SceneBot {
  const { x, y } = grid.pointOf(head);
  return {
    x,
    y,
    energy: grid.u16(head, L.ENERGY),
    age: grid.u32(head, L.AGE),
    pointer: grid.pointer(head),
    genome: grid.genesOf(grid.genotypeOf(head)),
    ...grid.ownFieldsOf(grid.u16(head, L.OWN)),
    organs: ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)].map((each) => organAt(grid, grid.beside(head, each))),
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

/** Returns where they end. */
export function writeOrganGenes(grid: Grid, organ: number, length: number, target: DataView, at: number): number {
  const { bytes } = grid;
  const genotype = grid.genotypeOf(organ);
  const first = grid.u8(organ, L.FIRST_GENE);
  for (let index = 0; index < length; index++)
    target.setUint8(at + index, bytes[genotype + ((first + index) & (GENES - 1))]);
  return at + length;
}

/** Returns where they end. */
function writeOrgans(grid: Grid, head: number, target: DataView, start: number): number {
  const { organLength } = grid;
  let at = start;
  for (const direction of ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)]) {
    const organ = grid.beside(head, direction);
    target.setUint8(at, grid.pointer(organ));
    at = writeOrganGenes(grid, organ, organLength, target, at + 1);
  }
  return at;
}

/** One serves all worlds, so that a digest leaves no garbage. */
const digestRow = new ByteWriter();
/** Beside its organs: what it is, energy, age, pointer, genes, its own word, and where its organs are. */
const MOST_BYTES_PER_CELL = 1 + 2 + 4 + 1 + GENES + 2 + 1;

function rowToHash(grid: Grid, { width, tick }: GridSetup, y: number): Uint8Array {
  const { bytes, view } = grid;
  const { hashedOwnBits } = grid.plan;
  // The organs of a row's heads lie in three rows.
  const out = digestRow.roomFor(width * (MOST_BYTES_PER_CELL + 3 * (1 + grid.organLength)));
  let at = 0;
  for (let cell = grid.cellAt(0, y), end = cell + width; cell < end; cell++) {
    const holds = HOLDS_BY_KIND[bytes[cell]];
    out.setUint8(at++, holds);
    if (holds !== Holds.food && holds !== Holds.bot) continue;
    out.setUint16(at, grid.u16(cell, L.ENERGY), true);
    out.setUint32(at + 2, holds === Holds.food ? grid.foodAge(cell, tick) : grid.u32(cell, L.AGE), true);
    at += 6;
    if (holds === Holds.food) continue;
    out.setUint8(at, grid.pointer(cell));
    at = copyGenes(view, grid.genotypeOf(cell), out, at + 1);
    if (hashedOwnBits) {
      out.setUint16(at, grid.u16(cell, L.OWN) & hashedOwnBits, true);
      at += 2;
    }
    const organs = grid.u8(cell, L.ORGANS);
    out.setUint8(at++, organs);
    if (organs) at = writeOrgans(grid, cell, out, at);
  }
  digestRow.length = at;
  return digestRow.take();
}

/** As `Chunks`. */
export function* digestChunks(grid: Grid, setup: GridSetup): Generator<Uint8Array | number> {
  for (let y = 0; y < setup.height; y++) {
    yield rowToHash(grid, setup, y);
    yield (y + 1) / setup.height;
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
