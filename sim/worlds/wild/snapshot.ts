// A wild snapshot is the diary's chunk, and then the grid's. The first of those holds the number of genotypes, the bots
// that edits have removed since the last tick, and that tick's events.
import { ByteReader, checkPossible, nextChunk } from '../../core/bytes.ts';
import type { FamilyHistory } from '../../genetics/descent/family-history.ts';
import type { Tree } from '../../genetics/descent/tree.ts';
import type { GridCopy } from '../../genetics/grid/copy.ts';
import type { GridSetup } from '../../genetics/grid/geometry.ts';
import type { Grid } from '../../genetics/grid/grid.ts';
import { restoreGrid, type SavedFamilies, saveGrid } from '../../genetics/grid/snapshot.ts';
import { forEachBody } from './bodies.ts';
import type { WildGrid } from './grid.ts';
import { COUNTER } from './layout.ts';
import type { WildSetup } from './params.ts';

export const SNAPSHOT_LAYOUT = 1;

export interface WildCopy extends GridCopy {
  readonly diary: Uint8Array;
}

export function* saveWild(
  diary: Uint8Array,
  grid: Grid,
  families: SavedFamilies,
  setup: GridSetup,
): Generator<Uint8Array | number> {
  yield diary;
  yield* saveGrid(grid, families, setup, (out, genotypes) => {
    out.u32(genotypes);
    out.u32(grid.counters.sum(COUNTER.erased));
    grid.counters.saveOtherEvents(out, []);
  });
}

/** A head whose stem leads to no wood, or round in a ring, is in no body. */
function* checkStems(grid: WildGrid): Generator<void> {
  let inBodies = 0;
  yield* forEachBody(grid, (heads) => {
    inBodies += heads.length;
  });
  checkPossible(inBodies === grid.counters.sum(COUNTER.wood));
}

/** Reads the chunks after the diary's. */
export function* restoreWild(
  grid: WildGrid,
  tree: Tree,
  setup: WildSetup,
  chunks: Iterator<Uint8Array>,
): Generator<void, FamilyHistory> {
  const heading = new ByteReader(nextChunk(chunks));
  const genotypes = heading.u32();
  grid.counters.add(COUNTER.erased, heading.u32());
  grid.counters.restoreEvents(heading, []);
  grid.counters.restoreOtherEvents(heading);
  const history = yield* restoreGrid(grid, tree, setup, chunks, genotypes);
  yield* checkStems(grid);
  return history;
}
