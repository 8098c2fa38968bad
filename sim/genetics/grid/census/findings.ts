// Puts the clearest differences between a box and the rest of the world into words.
import { formatCount } from '../../../core/numbers.ts';
import { counted, formatShare } from '../../../core/words.ts';
import type { CensusSubject } from './measures.ts';

/** Of the values that were read. */
export interface Sums {
  count: number;
  sum: number;
  squares: number;
}

export interface CensusComparison {
  readonly subject: CensusSubject;
  readonly here: Sums;
  readonly rest: Sums;
}

/** A smaller difference is not worth a sentence, however sure it is. */
const LEAST_RATIO = 1.25;
/** Neighbours are kin, and so alike, which makes the standard error too small. Hence more than the usual 2. */
const LEAST_STANDARD_ERRORS = 3;
const LEAST_BOTS = 30;
/** Seen or expected in the box. With fewer, the standard error is no guide. */
const LEAST_CASES = 10;

const meanOf = ({ count, sum }: Sums): number => sum / count;

/** How many standard errors lie between the two means, were both drawn from one pool. */
function standardErrors({ here, rest }: CensusComparison): number {
  const count = here.count + rest.count;
  const variance = (here.squares + rest.squares) / count - ((here.sum + rest.sum) / count) ** 2;
  return Math.abs(meanOf(here) - meanOf(rest)) / Math.sqrt(variance * (1 / here.count + 1 / rest.count));
}

function isLarge({ here, rest }: CensusComparison): boolean {
  const means = [meanOf(here), meanOf(rest)];
  return Math.max(...means) > 0 && Math.max(...means) >= LEAST_RATIO * Math.min(...means);
}

function isSure(comparison: CensusComparison): boolean {
  const { subject, here, rest } = comparison;
  const hasCases = subject.scale === 'mean' || Math.max(here.sum, meanOf(rest) * here.count) >= LEAST_CASES;
  return (
    hasCases && Math.min(here.count, rest.count) >= LEAST_BOTS && standardErrors(comparison) >= LEAST_STANDARD_ERRORS
  );
}

const rounded = (value: number): string =>
  value < 10 ? String(Number(value.toFixed(1))) : formatCount(Math.round(value));

function describeDensity(noun: string, here: number, rest: number): string {
  if (here === 0) return `No ${noun} were found here, though they live elsewhere.`;
  if (rest === 0) return `All the ${noun} that were found live here.`;
  const ratio = here / rest;
  const amount = ratio > 1 ? `${rounded(ratio)} times` : formatShare(ratio);
  return `For its size, this place has ${amount} as many ${noun} as the rest.`;
}

function describe(comparison: CensusComparison): string {
  const { scale, noun, predicate } = comparison.subject;
  const here = meanOf(comparison.here);
  const rest = meanOf(comparison.rest);
  if (scale === 'density') return describeDensity(noun, here, rest);
  if (scale === 'mean') return `The mean ${noun} here is ${rounded(here)}, against ${rounded(rest)} elsewhere.`;
  return `Of the ${noun} here, ${formatShare(here)} ${predicate}, against ${formatShare(rest)} elsewhere.`;
}

const clearestFirst = (comparisons: readonly CensusComparison[]): CensusComparison[] =>
  comparisons.filter(isLarge).sort((a, b) => standardErrors(b) - standardErrors(a));

export interface Evidence {
  readonly kinds: readonly CensusComparison[];
  readonly others: readonly CensusComparison[];
  /** It comes last, since it hardly changes, and is so smooth that it would always seem the clearest. */
  readonly ground: CensusComparison;
  /** The bots that were read in the box. */
  readonly bots: number;
}

export function findingsOf({ kinds, others, ground, bots }: Evidence): string[] {
  if (ground.here.count === 0) return ['There is no land here for anything to live on.'];
  if (ground.rest.count === 0) return ['The box holds all the land, so there is nothing to compare it with.'];
  const sure = [kinds, others, [ground]].flatMap((each) => clearestFirst(each).find(isSure) ?? []).map(describe);
  if (bots === 0) return ['No bots were found here.', ...clearestFirst([ground]).filter(isSure).map(describe)];
  if (bots < LEAST_BOTS) {
    return [...sure.slice(0, 1), `With only ${counted(bots, 'bot')} counted here, little can be told from chance.`];
  }
  if (sure.length > 0) return sure.slice(0, 2);
  const [hint] = clearestFirst([...kinds, ...others]);
  if (!hint) return ['Life here is much like life in the rest of the world.'];
  return [describe(hint), 'With so few counted, that may be chance.'];
}
