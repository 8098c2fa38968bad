// Two genomes mixed in one dish. Each seed is played twice, with their places swapped.

import { ratioOfSums } from '../core/intervals.ts';
import { mean } from '../core/sums.ts';
import { counted, percent } from '../core/words.ts';
import type { JobOptions } from '../jobs/job.ts';
import type { Conditions } from './genetics.ts';
import type { Trade } from './instruction-set.ts';
import type { Creature, Duel, DuelRound } from './messages.ts';
import { runTrials } from './trials.ts';

const SEEDS: readonly number[] = [1, 2, 3, 4, 5, 6];

export interface DuelOptions extends JobOptions {
  /** Without it, mutation is off. A mutant counts for the rival that it descends from. */
  readonly mutationRate?: number;
  readonly seeds?: readonly number[];
}

type Rival = Pick<Creature, 'name' | 'genome'>;

function summarise(
  creature: string,
  names: readonly string[],
  { shares, spread, wins, rounds }: Omit<Duel, 'summary'>,
): string {
  const survived = rounds.filter(({ survivors }) => survivors[0] + survivors[1] > 0).length;
  if (survived === 0) return 'Both died out in every round.';
  const [leader, other] = (wins[0] - wins[1] || shares[0] - shares[1]) >= 0 ? [0, 1] : [1, 0];
  const [least, most] = leader === 0 ? [spread.least, spread.most] : [1 - spread.most, 1 - spread.least];
  const deviation = `with a standard deviation of ${Math.round(100 * spread.deviation)} points`;
  const range = percent(least) === percent(most) ? '' : ` (from ${percent(least)} to ${percent(most)}, ${deviation})`;
  // Between equal genomes, the lead in wins rarely reaches twice its standard deviation.
  const isClear = wins[leader] - wins[other] >= Math.max(1, 2 * Math.sqrt(wins[0] + wins[1]));
  const verdict = isClear ? `${names[leader]} wins: it` : `Too close to call: ${names[leader]}`;
  const lead = `${verdict} came first in ${wins[leader]} of ${rounds.length} rounds`;
  const ending = `ended with ${percent(shares[leader])} of the ${creature}s${range}`;
  if (survived === rounds.length) return `${lead}, and ${ending}${range ? '' : ' in every round'}.`;
  return `${lead}. Both died out in ${rounds.length - survived}, and in the rest it ${ending}.`;
}

/** Creatures of different trades live on different things, so the one with more heads has won nothing. */
function summariseCoexistence(
  names: readonly string[],
  trades: readonly Trade[],
  { rounds }: Pick<Duel, 'rounds'>,
): string {
  const lasted = rounds.filter(({ survivors }) => survivors[0] > 0 && survivors[1] > 0).length;
  const [first, second] = trades.map(({ name }, side) =>
    counted(Math.round(mean(rounds.map(({ survivors }) => survivors[side]))), name),
  );
  const verdict = `No contest: ${names[0]} is ${trades[0].noun} and ${names[1]} ${trades[1].noun}, so they are not rivals.`;
  return `${verdict} Both lasted in ${lasted} of ${rounds.length} rounds, which ended with ${first} and ${second} on average.`;
}

export async function duel(
  first: Rival,
  second: Rival,
  conditions: Conditions,
  { mutationRate = 0, seeds = SEEDS, ...options }: DuelOptions = {},
): Promise<Duel> {
  const plan = seeds.flatMap((seed) => [false, true].map((isSwapped) => ({ seed, isSwapped })));
  const genomes = [first.genome, second.genome];
  const results = await runTrials(
    conditions,
    plan.map((round) => ({ ...round, rivals: genomes, mutationRate })),
    options,
  );
  const rounds = plan.map((round, index): DuelRound => ({ ...round, survivors: results[index].survivors }));
  const decided = rounds.map(({ survivors }) => survivors).filter(([a, b]) => a + b > 0);
  const firsts = decided.map(([a, b]) => a / (a + b));
  const seconds = decided.map(([a, b]) => b / (a + b));
  // Between equal genomes each round is its pair's mirror image, and only rounding would part the shares.
  const isDraw = first.genome.join() === second.genome.join() && decided.length > 0;
  const share = isDraw ? 0.5 : mean(firsts);
  const result: Omit<Duel, 'summary'> = {
    shares: [share, isDraw ? share : mean(seconds)],
    selection: ratioOfSums(results.map(({ stretch }) => stretch)),
    spread: {
      least: Math.min(share, ...firsts),
      most: Math.max(share, ...firsts),
      deviation: Math.sqrt(mean(firsts.map((each) => (each - share) * (each - share)))),
    },
    wins: [decided.filter(([a, b]) => a > b).length, decided.filter(([a, b]) => b > a).length],
    rounds,
  };
  const names = [first.name, second.name];
  const trades = genomes.flatMap((genome) => conditions.instructions.tradeOf?.(genome) ?? []);
  if (trades[0]?.name !== trades[1]?.name) return { ...result, summary: summariseCoexistence(names, trades, result) };
  const summary = isDraw
    ? 'A draw: the two genomes are the same.'
    : summarise(trades[0]?.name ?? conditions.kind.creature, names, result);
  return { ...result, summary };
}
