// The tables of a world whose creatures have genotypes.
import type { Genealogy } from '../../core/descent.ts';
import type { World } from '../../core/world.ts';
import { isGenetic } from '../../genetics/genetics.ts';
import type { MomentTable, TableSpec } from './spec.ts';

export const GENOTYPES: TableSpec['needs'] = { what: 'genotypes', isIn: isGenetic };

export function genealogyOf({ genealogy, kind }: World): Genealogy {
  if (!genealogy) throw new Error(`A ${kind.name} world has no genotypes.`);
  return genealogy;
}

export const PHYLOGENY: MomentTable = {
  name: 'phylogeny',
  label: 'Family tree',
  help: 'A row for each living genotype, and for each ancestor at which their lines part.',
  needs: GENOTYPES,
  isTree: true,
  ofMoment: (world) => genealogyOf(world).phylogeny(),
};

export const CENSUS: MomentTable = {
  name: 'census',
  label: 'Census',
  help: 'A row for each living genotype.',
  needs: GENOTYPES,
  ofMoment: (world) => genealogyOf(world).census(),
};

export const CREATURES: MomentTable = {
  name: 'creatures',
  label: 'Creatures',
  help: 'A row for each living bot, with its place, age, family and genes.',
  needs: GENOTYPES,
  ofMoment: (world) => genealogyOf(world).creatures(),
};
