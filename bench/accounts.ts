// What it costs to count births, deaths and meals for each family.
import type { GridEngine } from '../sim/genetics/grid/engine.ts';
import type { GridSetup } from '../sim/genetics/grid/geometry.ts';
import type { Grid } from '../sim/genetics/grid/grid.ts';
import { HEADER } from '../sim/genetics/grid/layout.ts';
import type { GridDetails } from '../sim/genetics/grid/messages.ts';
import { copyOf, EVOLVED_TICK, evolved, interleaved, ratio, report } from './support.ts';

type Engine = GridEngine<GridSetup, Grid, GridDetails>;

/** Rounds are short, so that a slow spell of the machine affects both copies. They are summed, to take in the surveys. */
const ROUNDS = 300;
const TICKS = 5;

const sumOf = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

function cpuSecondsFor(world: Engine): number {
  const start = process.cpuUsage();
  for (let tick = 0; tick < TICKS; tick++) world.step();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** Two copies of a world run the same ticks, on one thread. */
export function accounts(): void {
  const rows = [['', 'speed with accounts, against without']];
  for (const name of ['bots', 'wild']) {
    const start = evolved(name, {}, EVOLVED_TICK);
    const worlds = [0, 1].map(() => copyOf(start, 1) as Engine);
    worlds[1].grid.set(HEADER.SKIPS_ACCOUNTS, 1);
    const [counted, skipped] = interleaved(
      ROUNDS,
      worlds.map((world) => () => cpuSecondsFor(world)),
    );
    rows.push([`The default ${name} world`, ratio([sumOf(skipped)], [sumOf(counted)])]);
    for (const world of [start, ...worlds]) world.dispose();
  }
  report(rows);
}
