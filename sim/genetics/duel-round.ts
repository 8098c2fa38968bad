// One round of a duel, in which each rival is a strain.
import { areBothAlive, type Pair, type RatioChange, ratioChangeBetween } from '../core/strains/selection.ts';
import type { Strains } from '../core/strains/strains.ts';
import type { TaskContext } from '../jobs/serve-tasks.ts';
import { duelDish, RIVAL_STRAINS } from './dish.ts';
import type { Conditions } from './genetics.ts';
import type { Genome } from './genome.ts';

export const DUEL_TICKS = 1000;

export interface RoundTrial {
  readonly rivals: readonly Genome[];
  readonly seed: number;
  readonly isSwapped: boolean;
  readonly mutationRate: number;
}

export interface RoundResult {
  readonly survivors: readonly [number, number];
  /** Until one died out. It counts as one generation at least, since a rival may starve before any has bred. */
  readonly stretch: RatioChange;
}

/** Null if it had to stop. */
export function playRound(conditions: Conditions, trial: RoundTrial, context: TaskContext): RoundResult | null {
  const { rivals, seed, isSwapped, mutationRate } = trial;
  const { setup, contents } = duelDish(conditions, rivals, seed, isSwapped);
  const world = conditions.kind.create({ ...setup, params: { ...setup.params, mutationRate } }, contents, 1);
  const strains = world.strains as Strains;
  const names = strains.list().map(({ name }) => name);
  const pair: Pair = [names.indexOf(RIVAL_STRAINS[0]), names.indexOf(RIVAL_STRAINS[1])];
  const start = strains.sample();
  let end = start;
  context.onTick(0);
  while (world.setup.tick < DUEL_TICKS && world.ending() === null && !context.mustStop()) {
    world.step();
    if (areBothAlive(end, pair)) end = strains.sample();
  }
  const { counts } = strains.sample();
  world.dispose();
  if (context.mustStop()) return null;
  const [change, generations] = ratioChangeBetween(start, end, pair);
  return { survivors: [counts[pair[0]], counts[pair[1]]], stretch: [change, Math.max(1, generations)] };
}
