// A grid's state as it lies in memory. It is quick to copy, and another thread can make a snapshot of the copy.
import type { Chunks, Storable } from '../../core/world.ts';
import type { Families } from '../descent/families.ts';
import type { FamilyHistory } from '../descent/family-history.ts';
import type { MemoryCopy } from '../descent/memory.ts';
import { Tree } from '../descent/tree.ts';
import type { StoredRoster } from '../strains/roster.ts';
import { digestChunks } from './contents.ts';
import type { GridSetup } from './geometry.ts';
import { Grid, type GridPlan } from './grid.ts';
import type { SavedFamilies } from './snapshot.ts';

export interface GridCopy {
  readonly plan: GridPlan;
  readonly setup: GridSetup;
  readonly threads: number;
  readonly memory: MemoryCopy;
  readonly history: FamilyHistory;
  readonly strains: StoredRoster | undefined;
}

export function copyGrid(grid: Grid, families: Families, setup: GridSetup, threads: number): GridCopy {
  const { tree, history, accounts } = families;
  accounts.collect();
  tree.prune();
  return { plan: grid.plan, setup, threads, memory: grid.copy(), history, strains: grid.strains.save() };
}

/** The grid that the last copy was read into. A new one for each copy would pile up until V8 freed their memories. */
let last: { readonly shape: string; readonly grid: Grid } | undefined;

export function readGridCopy(
  { plan, setup, threads, memory, history, strains }: GridCopy,
  save: (grid: Grid, families: SavedFamilies, setup: GridSetup) => Chunks,
): Omit<Storable, 'kind' | 'lists'> {
  const shape = JSON.stringify([
    plan.kernel,
    setup.width,
    setup.height,
    threads,
    strains?.strains.map(({ name }) => name),
  ]);
  if (last?.shape !== shape) last = { shape, grid: new Grid(plan, setup, threads) };
  const { grid } = last;
  grid.strains.restore(strains);
  grid.load(memory);
  return {
    setup,
    layers: grid.layers,
    digestChunks: () => digestChunks(grid, setup),
    save: () => save(grid, { tree: new Tree(grid, grid), history }, setup),
  };
}
