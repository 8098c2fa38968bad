// The whole line of descent to one creature. What pruning has dropped is found again by replay.
import { type Ancestor, genotypeId, mutationBetween } from '../../core/descent.ts';
import { ALL_EDITS } from '../../history/branch-path.ts';
import { startReplay } from '../../history/replay.ts';
import type { WorldFile } from '../../history/world-file.ts';
import type { Cell } from '../csv.ts';
import { GENOTYPES, genealogyOf } from './genealogy.ts';
import type { LineTable } from './spec.ts';
import type { ReplayOptions } from './stretch.ts';

/**
 * Takes a genotype and its ancestors that are kept, and returns them with those in between. It works back a snapshot
 * at a time, so no tick is replayed twice. A gap from before the file's first tick stays.
 */
export function refillLine(
  file: WorldFile,
  branch: number,
  kept: readonly Ancestor[],
  options: ReplayOptions,
): Ancestor[] {
  const { firstTick } = file.settings;
  const line = kept.slice(0, 1);
  const traceBack = (): void => {
    const oldest = line[line.length - 1];
    // Radiation can change a genotype at the first tick itself.
    const start = oldest.born > firstTick ? { tick: oldest.born - 1, edits: ALL_EDITS } : { tick: firstTick, edits: 0 };
    const replay = file.db.transaction(startReplay)(file, { branch, ...start }, options.threads, options.onDamage);
    try {
      const trace = genealogyOf(replay.world).trace();
      const share = (kept[0].born - oldest.born) / (kept[0].born - firstTick + 1);
      for (const _ of replay.stepsTo({ tick: oldest.born, edits: ALL_EDITS })) options.onProgress?.(share);
      for (const facts of trace.ancestorsOf(oldest)) {
        // The founder of a family is always kept.
        const above = kept.find(({ depth }) => depth <= facts.depth);
        line.push(above?.depth === facts.depth ? above : { ...facts, family: above?.family ?? null, holders: 0 });
      }
    } finally {
      replay.world.dispose();
    }
  };
  for (const next of kept.slice(1)) {
    const oldest = (): Ancestor => line[line.length - 1];
    for (let before = 0; line.length > before && oldest().depth > next.depth + 1 && oldest().born >= firstTick; ) {
      before = line.length;
      traceBack();
    }
    if (oldest().depth > next.depth) line.push(next);
  }
  return line;
}

/** The position with its old and new value, or empty cells where the step is not a single mutation. */
function mutationOf(genotype: Ancestor, parent: Ancestor | undefined): Cell[] {
  const { gene = '', from = '', to = '' } = mutationBetween(parent, genotype) ?? {};
  return [gene, from, to];
}

export const LINEAGE: LineTable = {
  name: 'lineage',
  label: 'Line of descent',
  help: 'A row for each mutation on the way to the followed bot, or else to the commonest genotype.',
  needs: GENOTYPES,
  ofLine: (line) => ({
    header: ['depth', 'origin_time', 'genotype', 'gene', 'from', 'to', 'family', 'count', 'genome'],
    rows: line
      .map((each, index) => [
        each.depth,
        each.born,
        genotypeId(each),
        ...mutationOf(each, line[index + 1]),
        each.family?.name ?? '',
        each.holders,
        each.genome.join(' '),
      ])
      .reverse(),
  }),
};
