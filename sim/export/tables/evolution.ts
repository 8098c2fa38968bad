// Whether evolution goes on. A genotype counts at a census only if it still has living descendants at the next.
import { formatCount } from '../../core/numbers.ts';
import { EvolutionMeter } from '../../genetics/evolution.ts';
import { type GeneticKind, isGenetic } from '../../genetics/genetics.ts';
import { CENSUS_TICKS } from '../messages.ts';
import { GENOTYPES, genealogyOf } from './genealogy.ts';
import type { StretchTable } from './spec.ts';
import type { StoredRange } from './stretch.ts';

const ECOLOGY_DECIMALS = 6;

function* rowsOf(stretch: StoredRange, { genetics }: GeneticKind): Generator<number[]> {
  const { file, branch, from, to, every, options } = stretch;
  const last = Math.min(to, file.branch(branch).lastTick - every);
  const later = `${formatCount(every)} ticks later`;
  if (last < from) return options.onNote?.(`The run is too short: a census needs the world ${later}.`);
  const meter = new EvolutionMeter();
  // What is new depends on all the censuses before, so they are taken even where they get no row.
  for (let tick = from - Math.floor((from - file.settings.firstTick) / every) * every; tick <= last; tick += every) {
    const world = stretch.worldAt(tick);
    const instructions = genetics.instructions(world.setup.params);
    const trace = genealogyOf(world).trace();
    for (let next = tick + 1; next <= tick + every; next++) stretch.worldAt(next);
    const { change, novelty, complexity, ecology } = meter.measure(trace.survivors(), instructions);
    if (tick >= from) yield [tick, change, novelty, complexity, Number(ecology.toFixed(ECOLOGY_DECIMALS))];
  }
  options.onNote?.(`Counted the genotypes that still had descendants ${later}.`);
}

export const EVOLUTION: StretchTable = {
  name: 'evolution',
  label: 'Evolution',
  help: 'A row for each census, with four measures of whether evolution goes on.',
  needs: GENOTYPES,
  every: CENSUS_TICKS,
  ofStretch(stretch) {
    const { kind } = stretch.file;
    const header = ['tick', 'change', 'novelty', 'complexity', 'ecology'];
    return { header, rows: isGenetic(kind) ? rowsOf(stretch, kind) : [] };
  },
};
