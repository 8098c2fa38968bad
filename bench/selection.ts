// How often the 95% interval of a selection coefficient holds the true value.
import type { Estimate } from '../sim/core/intervals.ts';
import { createWorld } from '../sim/core/setup.ts';
import { selectionIn } from '../sim/core/strains/selection.ts';
import { mean } from '../sim/core/sums.ts';
import { shippedCreatures } from '../sim/genetics/creatures.ts';
import { duel } from '../sim/genetics/duel.ts';
import { conditionsOf, type GeneticKind } from '../sim/genetics/genetics.ts';
import type { Creature } from '../sim/genetics/messages.ts';
import { bots } from '../sim/worlds/bots/index.ts';
import { wild } from '../sim/worlds/wild/index.ts';
import { report } from './support.ts';

const FIRST_SEED = 1001;
const RUNS = 60;
const RUN_TICKS = 2000;
const DUELS = 20;
const SEEDS_IN_A_DUEL = 6;

const seedsFrom = (first: number, length: number): number[] => Array.from({ length }, (_, index) => first + index);

const creatureOf = (kind: GeneticKind, name: string): Creature =>
  shippedCreatures(kind).find((each) => each.name === name) as Creature;

const holding = (estimates: readonly Estimate[], truth: number): string =>
  `${estimates.filter(({ low, high }) => low <= truth && truth <= high).length} of ${estimates.length}`;

/** Two strains sown at random over a world. Runs too short in generations for an estimate are left out. */
function runs(kind: GeneticKind, first: string, second: string = first): string[] {
  const params = { mutationRate: 0 };
  const founders = [first, second].map((name, index) => ({
    genome: creatureOf(kind, name).genome,
    strain: `${index}`,
  }));
  const estimates = seedsFrom(FIRST_SEED, RUNS).flatMap((seed) => {
    const world = createWorld({ kind, seed, width: 48, height: 32, params, contents: { founders } }, {}, 1);
    while (world.setup.tick < RUN_TICKS) world.step();
    const found = selectionIn(world.strains?.samples() ?? [], [0, 1]);
    world.dispose();
    globalThis.gc?.();
    return found?.coefficient ?? [];
  });
  return [`A run of ${first} and ${second}`, '0', holding(estimates, 0)];
}

/** The true value is taken to be the mean of all the duels. */
async function duels(first: string, second: string): Promise<string[]> {
  const estimates: Estimate[] = [];
  for (let index = 0; index < DUELS; index++) {
    const seeds = seedsFrom(FIRST_SEED + index * SEEDS_IN_A_DUEL, SEEDS_IN_A_DUEL);
    const { selection } = await duel(creatureOf(bots, first), creatureOf(bots, second), conditionsOf(bots), { seeds });
    estimates.push(selection);
  }
  const truth = mean(estimates.map((each) => each.mean));
  return [`A duel of ${first} and ${second}`, truth.toFixed(3), holding(estimates, truth)];
}

export async function selection(): Promise<void> {
  report([
    ['Case', 'value', 'intervals that hold it'],
    ...['Clover', 'Fern', 'Nettle'].map((name) => runs(bots, name)),
    runs(wild, 'Grass'),
    runs(bots, 'Bramble', 'Nettle'),
    await duels('Bramble', 'Nettle'),
  ]);
}
