// What it costs to count births, deaths and meals for each family.

import { deflateSync } from 'node:zlib';
import { createWorld } from '../sim/core/setup.ts';
import { saveSnapshot } from '../sim/core/snapshot.ts';
import { sum } from '../sim/core/sums.ts';
import type { GridEngine } from '../sim/genetics/grid/engine.ts';
import type { GridSetup } from '../sim/genetics/grid/geometry.ts';
import type { Grid } from '../sim/genetics/grid/grid.ts';
import { HEADER } from '../sim/genetics/grid/layout.ts';
import type { GridDetails } from '../sim/genetics/grid/messages.ts';
import { bots } from '../sim/worlds/bots/index.ts';
import { copyOf, EVOLVED_TICK, evolved, interleaved, ratio, report } from './support.ts';

type Engine = GridEngine<GridSetup, Grid, GridDetails>;

/** Rounds are short, so that a slow spell of the machine affects both copies. They are summed, to take in the surveys. */
const ROUNDS = 300;
const TICKS = 5;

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
    rows.push([`The default ${name} world`, ratio([sum(skipped)], [sum(counted)])]);
    for (const world of [start, ...worlds]) world.dispose();
  }
  report(rows);
}

const TINY = { seed: 1, size: { width: 32, height: 24 }, params: { sunBottom: 16, sunPace: 0 } };
const MEMORY_TICKS: readonly number[] = [5000, 15_000, 30_000, 60_000, 120_000, 240_000, 360_000, 480_000];

/** In a tiny world, where families come and go quickly. */
export function accountsMemory(): void {
  const world = createWorld({ kind: bots }, TINY, 1) as Engine;
  const kilobytes = ({ length }: { readonly length: number }): string => (length / 1000).toFixed(0);
  const rows = [['tick', 'families', 'accounts, kB of JSON', 'deflated', 'whole snapshot, deflated']];
  for (const tick of MEMORY_TICKS) {
    while (world.setup.tick < tick) world.step();
    const { accounts, history } = world.families;
    const json = JSON.stringify(accounts.stored);
    const sizes = [
      json,
      deflateSync(json),
      deflateSync(Buffer.concat(Array.from(saveSnapshot(world), (chunk) => chunk.slice()))),
    ];
    rows.push([String(tick), String(history.families.length), ...sizes.map(kilobytes)]);
  }
  world.dispose();
  report(rows);
}
