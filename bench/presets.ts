import { bots } from '../sim/worlds/bots/index.ts';
import { evolved, report } from './support.ts';

const SEEDS: readonly number[] = [1, 2, 3, 4, 5];
const TICKS = 5000;

/** The statistics of each preset at the last tick, as their range over the seeds. */
export function presets(): void {
  const rows = bots.presets.map(({ name }) => {
    const runs = SEEDS.map((seed) => {
      const world = evolved('bots', { preset: name, seed }, TICKS);
      world.dispose();
      const { population, organBearers, moves, energyFromSun, energyFromBites, energyFromFood } = world.stats();
      const sources = [energyFromSun, energyFromBites, energyFromFood];
      const income = energyFromSun + energyFromBites + energyFromFood || 1;
      const cells = world.setup.width * world.setup.height;
      return [
        population / cells,
        organBearers / (population || 1),
        moves / (population || 1),
        ...sources.map((each) => each / income),
      ];
    });
    const rangeOf = (column: number): string => {
      const percents = runs.map((shares) => Math.round(100 * shares[column]));
      return `${Math.min(...percents)}–${Math.max(...percents)}`;
    };
    return [name, ...runs[0].map((_, column) => rangeOf(column))];
  });
  report([
    [`Per cent at tick ${TICKS}`, 'cells with a bot', 'with organs', 'moving', 'light', 'bites', 'food'],
    ...rows,
  ]);
}
