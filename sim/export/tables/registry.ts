// Every table that `vivarium export`, the window and a script can make.

import { InputError, itemNamed } from '../../core/errors.ts';
import type { WorldKind } from '../../core/world.ts';
import { SPECIES, WEB } from './accounts.ts';
import { DIARY } from './diary.ts';
import { EVOLUTION } from './evolution.ts';
import { CENSUS, CREATURES, PHYLOGENY } from './genealogy.ts';
import { LINEAGE } from './lineage.ts';
import type { TableSpec } from './spec.ts';
import { STATS } from './stats.ts';
import { STRAINS } from './strains.ts';

// biome-ignore format: a line for each.
export const TABLES: readonly TableSpec[] = [
  STATS,
  PHYLOGENY,
  CENSUS,
  CREATURES,
  LINEAGE,
  SPECIES,
  WEB,
  DIARY,
  STRAINS,
  EVOLUTION,
];

export const tableNamed = (name: string): TableSpec => itemNamed('table', name, TABLES);

export const tablesOf = (kind: WorldKind): TableSpec[] => TABLES.filter(({ needs }) => needs?.isIn(kind) ?? true);

export function checkHasTable(kind: WorldKind, { name, needs }: TableSpec): void {
  if (needs && !needs.isIn(kind))
    throw new InputError(`A ${kind.name} world has no ${needs.what}, and so no ${name} table.`);
}
