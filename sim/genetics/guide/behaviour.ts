// How a genome behaves, and how unlike its parent. Both are grown in the same dishes, so only their genes differ.
import { formatCount } from '../../core/numbers.ts';
import { mean, sum } from '../../core/sums.ts';
import { observeColony } from '../dish.ts';
import type { Conditions } from '../genetics.ts';
import type { Genome } from '../genome.ts';
import { commandFor } from '../instruction-set.ts';
import type { Activity } from '../messages.ts';
import { programOf } from '../program.ts';
import { describeHabits } from '../sentences.ts';
import type { DishReport, Specimen } from './messages.ts';
import { cellsOf, specimenInDish } from './specimen.ts';

const SEEDS: readonly number[] = [1, 2, 3];
const TICKS = 120;
const TICKS_PER_LOOK = 20;
/** With fewer turns in a dish, a rate says little. */
const FEWEST_TURNS = 200;
/** A difference is told if every dish shows it, and the means are this many times apart. */
const LEAST_RATIO = 1.4;
const MOST_DIFFERENCES = 4;

/** One genome in one dish. */
interface Colony {
  readonly activity: Activity;
  /** The largest of the well-grown bodies that were seen. */
  readonly specimen: Specimen | null;
}

interface Grown {
  readonly genome: Genome;
  readonly colonies: readonly Colony[];
}

interface Trait {
  /** Of a genome in a dish. */
  valueIn(colony: Colony, genome: Genome): number;
  /** A smaller difference is not told. */
  readonly least: number;
  sentence(own: string, parents: string, isMore: boolean): string;
}

function* grow(conditions: Conditions, genome: Genome, seed: number): Generator<void, Colony> {
  const dish = observeColony(conditions, genome, seed);
  let specimen: Specimen | null = null;
  for (let tick = 1; tick <= TICKS; tick++) {
    dish.run(1);
    const seen = tick === 1 || tick % TICKS_PER_LOOK === 0 ? specimenInDish(dish.frame()) : null;
    if (seen && cellsOf(seen) >= cellsOf(specimen ?? [])) specimen = seen;
    yield;
  }
  return { activity: dish.activity, specimen };
}

function* growAll(conditions: Conditions, genome: Genome, seeds: readonly number[]): Generator<void, Grown> {
  const colonies: Colony[] = [];
  for (const seed of seeds) colonies.push(yield* grow(conditions, genome, seed));
  return { genome, colonies };
}

function traitsOf({ instructions }: Conditions): Trait[] {
  const commands = instructions.commands.map(
    (command): Trait => ({
      valueIn: ({ activity: { runs, turns } }, genome) =>
        (100 * sum(runs.filter((_, position) => commandFor(instructions, genome[position]) === command))) / turns,
      least: 5,
      sentence: (own, parents, isMore) =>
        `It tries to ${command.verb} ${isMore ? 'more' : 'less'} often: ${own} per 100 turns, against ${parents}.`,
    }),
  );
  return [
    ...commands,
    {
      valueIn: ({ activity: { children, turns } }) => (1000 * children) / turns,
      least: 3,
      sentence: (own, parents, isMore) =>
        `It has ${isMore ? 'more' : 'fewer'} young: ${own} per 1,000 turns, against ${parents}.`,
    },
    {
      valueIn: ({ specimen }) => cellsOf(specimen ?? []),
      least: 1,
      sentence: (own, parents, isMore) =>
        `Its body is ${isMore ? 'larger' : 'smaller'}: ${own} ${own === '1' ? 'cell' : 'cells'}, against ${parents}.`,
    },
    {
      valueIn: ({ activity }) => activity.turns / TICKS,
      least: 10,
      sentence: (own, parents, isMore) =>
        `Its colony is ${isMore ? 'larger' : 'smaller'}: ${own} on average, against ${parents}.`,
    },
  ];
}

function differencesOf(conditions: Conditions, own: Grown, parent: Grown): string[] {
  if (String(own.genome) === String(parent.genome)) return ['The two have the same genes.'];
  if ([...own.colonies, ...parent.colonies].some(({ activity }) => activity.turns < FEWEST_TURNS)) {
    return ['One of the two dies too soon in a dish for their behaviour to be compared.'];
  }
  const found = traitsOf(conditions).flatMap(({ valueIn, least, sentence }) => {
    const [ours, theirs] = [own, parent].map(({ genome, colonies }) => colonies.map((each) => valueIn(each, genome)));
    const means = [ours, theirs].map(mean);
    const high = Math.max(...means);
    const low = Math.min(...means);
    const isInEveryDish = Math.min(...ours) > Math.max(...theirs) || Math.max(...ours) < Math.min(...theirs);
    if (!isInEveryDish || high < low * LEAST_RATIO || high - low < least) return [];
    const [ourText, theirText] = means.map((mean) => formatCount(Math.round(mean)));
    return { text: sentence(ourText, theirText, means[0] > means[1]), strength: (high - low) / (high + least) };
  });
  const told = found.sort((a, b) => b.strength - a.strength).slice(0, MOST_DIFFERENCES);
  return told.length > 0 ? told.map(({ text }) => text) : ['No clear difference in behaviour shows.'];
}

/** The commands that never ran in a dish are left out of its habits. */
function habitsOf({ instructions }: Conditions, { genome, colonies }: Grown): string[] {
  const runs = genome.map((_, position) => sum(colonies.map(({ activity }) => activity.runs[position])));
  return describeHabits(programOf(genome, instructions), instructions, runs);
}

/** It yields after each tick. */
export function* reportFromDishes(
  conditions: Conditions,
  genome: Genome,
  parent: Genome | null,
): Generator<void, DishReport> {
  const tradeOf = (each: Genome): string | undefined => conditions.instructions.tradeOf?.(each).name;
  const isComparable = parent !== null && tradeOf(parent) === tradeOf(genome);
  const own = yield* growAll(conditions, genome, isComparable ? SEEDS : SEEDS.slice(0, 1));
  let differences: string[] = [];
  if (isComparable) differences = differencesOf(conditions, own, yield* growAll(conditions, parent, SEEDS));
  else if (parent) differences = [`It is a ${tradeOf(genome)}, and its parent a ${tradeOf(parent)}.`];
  return {
    specimen: own.colonies[0].specimen,
    habits: habitsOf(conditions, own),
    differences,
    method: `Each was grown in the same ${SEEDS.length} dishes for ${TICKS} ticks. Only what all the dishes show is told.`,
  };
}
