import type { WorldOptions } from '../sim/core/setup.ts';
import { mean } from '../sim/core/sums.ts';
import type { World } from '../sim/core/world.ts';
import type { StonesSetup } from '../sim/worlds/stones/params.ts';
import { ReferenceStones } from '../sim/worlds/stones/reference.ts';
import { readStones, type SceneStone } from '../sim/worlds/stones/scene.ts';
import { contentsOf, evolved, interleaved, median, ratio, report, secondsFor, spread } from './support.ts';

const ROUNDS = 11;

const board = (side: number, params: WorldOptions['params']): WorldOptions => ({
  size: { width: side, height: side },
  params,
});

/** Ticks a second. The engine reads its statistics in each. */
const rateOf = (world: World | ReferenceStones, ticks: number) => (): number =>
  ticks /
  secondsFor(() => {
    for (let tick = 0; tick < ticks; tick++) {
      world.step();
      if (!(world instanceof ReferenceStones)) world.stats();
    }
  });

function besideReference(
  label: string,
  options: WorldOptions,
  settling: number,
  ticks: number,
  referenceTicks: number,
): string[] {
  const world = evolved('stones', options, settling);
  const setup = world.setup as StonesSetup;
  const reference = new ReferenceStones(setup, readStones(setup, contentsOf(world)));
  for (const each of [world, reference]) each.step();
  if (JSON.stringify(contentsOf(world)) !== JSON.stringify(reference.contents()))
    throw new Error('The reference disagrees.');
  const [plain, tuned] = interleaved(ROUNDS, [rateOf(reference, referenceTicks), rateOf(world, ticks)]);
  return [label, spread(plain, 1), spread(tuned, 0), ratio(tuned, plain)];
}

export function stones(): void {
  report([
    ['Ticks a second', 'reference', 'engine', ''],
    besideReference('the default world', {}, 2000, 600, 10),
    besideReference('with evolved exchange', { preset: 'selfish' }, 2000, 300, 10),
    besideReference('the dance', { preset: 'dance' }, 2000, 200, 5),
    besideReference('64 × 64, 800 stones', board(64, { stones: 800 }), 200, 15, 1),
  ]);
  const still = { exchangeFactor: 0, mutationRate: 0 };
  const cases: readonly (readonly [string, WorldOptions])[] = [
    ['wishes only: 120 stones, 24 × 24', board(24, { ...still, stones: 120 })],
    ['wishes only: 120 stones, 48 × 48', board(48, { ...still, stones: 120 })],
    ['wishes only: 480 stones, 48 × 48', board(48, { ...still, stones: 480 })],
    ...[0.02, 0.2].map(
      (exchangeFactor) =>
        [`24 × 24, exchangeFactor ${exchangeFactor} only`, board(24, { ...still, exchangeFactor })] as const,
    ),
    ...[0.001, 0.01].map(
      (mutationRate) => [`24 × 24, mutationRate ${mutationRate} only`, board(24, { ...still, mutationRate })] as const,
    ),
  ];
  const rates = interleaved(
    ROUNDS,
    cases.map(([, options]) => rateOf(evolved('stones', options, 300), 100)),
  );
  report([
    ['What a tick costs', 'µs'],
    ...cases.map(([label], index) => [label, (1e6 / median(rates[index])).toFixed(0)]),
  ]);
}

const SEEDS = 20;
const TICKS = 5000;
const LAST_TICKS = 1000;

function outcomeOf(seed: number, kind: string): Record<string, number> {
  const world = evolved('stones', { seed, params: { exchange: kind } }, TICKS - LAST_TICKS);
  const means = { similarity: 0, moves: 0, exchanges: 0 };
  for (let tick = 0; tick < LAST_TICKS; tick++) {
    world.step();
    const stats = world.stats();
    means.similarity += (100 * stats.similarity) / LAST_TICKS;
    means.moves += stats.moves / LAST_TICKS;
    means.exchanges += stats.exchanges / LAST_TICKS;
  }
  const preferences = (contentsOf(world).stones as SceneStone[]).flatMap((stone) => stone.preferences ?? []);
  return { ...means, preference: preferences.length > 0 ? mean(preferences) : Number.NaN };
}

/** The mean, and twice its standard error. */
export function estimate(values: readonly number[], digits: number = 1): string {
  const average = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - average) ** 2)) / (values.length - 1));
  return Number.isNaN(average) ? 'none' : `${average.toFixed(digits)} ± ${(2 * error).toFixed(digits)}`;
}

/** Measures the effect of evolved exchange. */
export function exchange(): void {
  const seeds = Array.from({ length: SEEDS }, (_, index) => index + 1);
  const random = seeds.map((seed) => outcomeOf(seed, 'random'));
  const evolved = seeds.map((seed) => outcomeOf(seed, 'evolved'));
  const rows = Object.keys(random[0]).map((name) => {
    const these = random.map((outcome) => outcome[name]);
    const those = evolved.map((outcome) => outcome[name]);
    return [name, estimate(these), estimate(those), estimate(those.map((value, seed) => value - these[seed]))];
  });
  report([[`${SEEDS} seeds, to tick ${TICKS}`, 'random', 'evolved', 'difference'], ...rows]);
}
