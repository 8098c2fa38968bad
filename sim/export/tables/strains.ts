import { isGenetic } from '../../genetics/genetics.ts';
import type { StretchTable } from './spec.ts';
import type { StoredRange } from './stretch.ts';

function* rowsOf(stretch: StoredRange): Generator<(string | number)[]> {
  for (const { setup, strains } of stretch.worlds()) {
    for (const { name, count, births, generation } of strains?.list() ?? []) {
      yield [setup.tick, name, count, births, generation ?? ''];
    }
  }
}

export const STRAINS: StretchTable = {
  name: 'strains',
  label: 'Strains',
  help: 'A row for each tick and strain, with its living count.',
  needs: { what: 'strains', isIn: isGenetic },
  every: 1,
  ofStretch(stretch) {
    // A strain is never forgotten, so the last tick has them all.
    const words =
      stretch
        .worldAt(stretch.to)
        .strains?.list()
        .map(({ name }) => name) ?? [];
    return {
      header: ['tick', 'strain', 'count', 'births', 'generation'],
      rows: words.length > 0 ? rowsOf(stretch) : [],
      words,
    };
  },
};
