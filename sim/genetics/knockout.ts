// Which genes matter: each is disabled in turn, and the colony that is left is measured against the unchanged one.

import { mean } from '../core/sums.ts';
import type { JobOptions } from '../jobs/job.ts';
import { genesRead } from './genes-read.ts';
import type { Conditions } from './genetics.ts';
import type { Genome, Knockout } from './messages.ts';
import { programOf } from './program.ts';
import { runTrials } from './trials.ts';

const SEEDS: readonly number[] = [1, 2, 3];
const TICKS = 300;
/** A gene is vital where its loss costs this much of the colony. */
const VITAL = -0.5;

/** Replaces the gene with a jump of 1, which does nothing, or with 0 if it was 1 already. */
export const disabled = (genome: Genome, position: number): Genome =>
  genome.with(position, genome[position] === 1 ? 0 : 1);

/** By gene. `sizes` are the colony's without each of the `tested` genes. */
export const effectsOf = (
  genome: Genome,
  tested: readonly number[],
  colony: number,
  sizes: readonly number[],
): number[] =>
  genome.map((_, position) =>
    colony > 0 && tested.includes(position) ? sizes[tested.indexOf(position)] / colony - 1 : 0,
  );

export function vitalInWords(tested: readonly number[], effects: readonly number[]): string {
  const vital = effects.filter((effect) => effect <= VITAL).length;
  const verdict = vital === 0 ? 'none is' : vital === 1 ? 'one is' : `${vital} are`;
  return `Of the ${tested.length} genes that are read, ${verdict} vital: without such a gene, it is half that size or less.`;
}

function summarise(
  creature: string,
  company: string | undefined,
  { effects, tested, colony, diesOut }: Omit<Knockout, 'summary'>,
): string {
  if (diesOut) {
    const caveat = colony > 0 ? 'The effects say only how long its founders linger.' : 'No gene can be judged.';
    return `The unchanged colony dies out on every seed: this ${creature} cannot live ${company ?? 'alone'} in these conditions. ${caveat}`;
  }
  return `The unchanged colony averages ${Math.round(colony)} ${creature}s${company ? `, ${company}` : ''}. ${vitalInWords(tested, effects)}`;
}

export async function knockOut(genome: Genome, conditions: Conditions, options: JobOptions = {}): Promise<Knockout> {
  const tested = genesRead(programOf(genome, conditions.instructions));
  const variants = [genome, ...tested.map((position) => disabled(genome, position))];
  const trials = variants.flatMap((variant) =>
    SEEDS.map((seed) => ({ genomes: [variant], subjects: [genome], seed, ticks: TICKS })),
  );
  const results = await runTrials(conditions, trials, options);
  const [colony, ...sizes] = variants.map((_, index) =>
    mean(results.slice(index * SEEDS.length, (index + 1) * SEEDS.length).map(({ meanPopulation }) => meanPopulation)),
  );
  const effects = effectsOf(genome, tested, colony, sizes);
  const diesOut = results.slice(0, SEEDS.length).every(({ survivors }) => survivors[0] === 0);
  const knockout = { effects, tested, colony, diesOut };
  const trade = conditions.instructions.tradeOf?.(genome);
  return { ...knockout, summary: summarise(trade?.name ?? conditions.kind.creature, trade?.company, knockout) };
}
