// The tables of each family's births, deaths and meals.
import type { Table } from '../../core/descent.ts';
import { formatCount } from '../../core/numbers.ts';
import type { World } from '../../core/world.ts';
import { speciesTable, webTable } from '../../genetics/accounts/tables.ts';
import type { Families } from '../../genetics/descent/families.ts';
import { engineOf } from '../../genetics/grid/engine-of.ts';
import { GENOTYPES } from './genealogy.ts';
import type { SumTable } from './spec.ts';
import type { StoredRange } from './stretch.ts';

const familiesOf = (world: World): Families => engineOf(world).families;

/** The families at the stretch's end, with totals for just the ticks that its statistics have rows for. */
function countedOver(stretch: StoredRange): Families {
  const { firstTick } = stretch.file.settings;
  const before = Math.max(firstTick, stretch.from - 1);
  if (stretch.from === firstTick) {
    const families = familiesOf(stretch.worldAt(stretch.to));
    if (families.accounts.stored.total.from === firstTick) return families;
    stretch.options.onNote?.(
      `The file has no accounts from tick ${formatCount(firstTick)}, so it was replayed from there.`,
    );
  }
  // Families are merged on the way, so the totals at one end cannot be subtracted from those at the other.
  const families = familiesOf(stretch.worldAt(before));
  families.accounts.restart();
  for (let tick = before + 1; tick <= stretch.to; tick++) stretch.worldAt(tick);
  return families;
}

const tableOf = (make: (families: Families) => Table): Pick<SumTable, 'needs' | 'ofStretch' | 'ofMoment'> => ({
  needs: GENOTYPES,
  ofStretch: (stretch) => make(countedOver(stretch)),
  ofMoment: (world) => make(familiesOf(world)),
});

export const SPECIES: SumTable = {
  name: 'species',
  label: 'Families',
  help: 'A row for each family, with its births and its deaths by cause.',
  ...tableOf(speciesTable),
};

export const WEB: SumTable = {
  name: 'web',
  label: 'Food web',
  help: 'A row for each way that energy has passed: from the sun, from food, or between two families.',
  ...tableOf(webTable),
};
