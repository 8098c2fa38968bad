// The first chunk of a bots snapshot: the last tick's events, the layout's version and the number of genotypes.
// The first layout has no version and no descent. There a genotype is written where its first bot is.
import { ByteReader, checkPossible, nextChunk } from '../../core/bytes.ts';
import type { Chunks } from '../../core/world.ts';
import { type FamilyHistory, newFamilyHistory } from '../../genetics/descent/family-history.ts';
import { checkGenes } from '../../genetics/descent/snapshot.ts';
import type { Tree } from '../../genetics/descent/tree.ts';
import { GENES } from '../../genetics/genome.ts';
import type { GridSetup } from '../../genetics/grid/geometry.ts';
import type { Grid } from '../../genetics/grid/grid.ts';
import {
  type GenotypeReader,
  restoreCells,
  restoreGrid,
  type SavedFamilies,
  saveGrid,
} from '../../genetics/grid/snapshot.ts';
import { BOTS_NOVELTIES } from './chronicle.ts';
import type { BotsSetup } from './params.ts';

/** The event statistics that start every snapshot. The list never changes: any other is stored with its name. */
const FIRST_EVENTS: readonly string[] = [
  'births',
  'deaths',
  'moves',
  'energyFromSun',
  'energyFromBites',
  'energyFromFood',
];
export const SNAPSHOT_LAYOUT = 2;
const NEW_GENOTYPE = 0;
const PARENT_ORIGIN_BYTES = 8;

export function saveBots(grid: Grid, families: SavedFamilies, setup: GridSetup): Chunks {
  return saveGrid(grid, families, setup, (out, genotypes) => {
    grid.counters.saveEvents(out, FIRST_EVENTS);
    out.u32(SNAPSHOT_LAYOUT);
    out.u32(genotypes);
    grid.counters.saveOtherEvents(out, FIRST_EVENTS);
  });
}

/** Their ancestors were not kept, so each is a root. */
function genotypesOfFirstLayout(grid: Grid): GenotypeReader {
  const known: number[] = [];
  return (from) => {
    const number = from.genotype.u32();
    checkPossible(number <= known.length);
    if (number !== NEW_GENOTYPE) return known[number - 1];
    const genotype = grid.kernel.allocate();
    grid.bytes.set(checkGenes(from.genes.bytes(GENES)), genotype);
    grid.kernel.enrol(genotype, from.lineage.u32(), from.lineage.u32(), 0, 0);
    from.lineage.bytes(PARENT_ORIGIN_BYTES);
    known.push(genotype);
    return genotype;
  };
}

/** Release 0.1.0 kept both layouts side by side in one file. The first is the one that has no number. */
export function layoutOf(firstChunk: Uint8Array): number {
  const heading = new ByteReader(firstChunk);
  heading.bytes(FIRST_EVENTS.length * Float64Array.BYTES_PER_ELEMENT);
  return heading.isAtEnd ? 1 : heading.u32();
}

export function* restoreBots(
  grid: Grid,
  tree: Tree,
  setup: BotsSetup,
  chunks: Iterator<Uint8Array>,
  layout: number,
): Generator<void, FamilyHistory> {
  const heading = new ByteReader(nextChunk(chunks));
  grid.counters.restoreEvents(heading, FIRST_EVENTS);
  if (layout === 1) {
    yield* restoreCells(grid, setup, chunks, genotypesOfFirstLayout(grid));
    // The first layout did not store which firsts had happened, so in a running world none is announced.
    const told = Object.fromEntries(BOTS_NOVELTIES.filter(() => setup.tick > 0).map(({ name }) => [name, setup.tick]));
    return { ...newFamilyHistory(setup.tick, grid.population), told };
  }
  checkPossible(heading.u32() === layout);
  const genotypes = heading.u32();
  grid.counters.restoreOtherEvents(heading);
  return yield* restoreGrid(grid, tree, setup, chunks, genotypes);
}
