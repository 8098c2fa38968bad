import type { World } from '../sim/core/world.ts';
import { shippedCreatures } from '../sim/genetics/creatures.ts';
import { duel } from '../sim/genetics/duel.ts';
import { conditionsOf } from '../sim/genetics/genetics.ts';
import { knockOut } from '../sim/genetics/knockout.ts';
import { bots } from '../sim/worlds/bots/index.ts';
import {
  type Benchmarks,
  copyOf,
  EVOLVED_TICK,
  evolved,
  interleaved,
  ratio,
  report,
  secondsFor,
  spread,
} from './support.ts';

const ROUNDS = 3;
const FOLLOWED_TICKS = 200;

async function timed(work: () => Promise<unknown>): Promise<string> {
  const seconds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    seconds.push((performance.now() - start) / 1000);
  }
  return spread(seconds, 2);
}

/** Whenever the followed bot has died, the one nearest to the middle takes its place. */
function secondsOfTicks(source: World, isFollowed: boolean): number {
  const world = copyOf(source, 1);
  const middle = { x: world.setup.width >> 1, y: world.setup.height >> 2 };
  return secondsFor(() => {
    for (let tick = 0; tick < FOLLOWED_TICKS; tick++) {
      if (isFollowed && !world.selection()?.alive) world.select(middle, 16);
      world.step();
    }
  });
}

async function workbench(): Promise<void> {
  const conditions = conditionsOf(bots);
  const creatures = shippedCreatures(bots);
  const rows: string[][] = [];
  for (const each of creatures) {
    const knockout = await timed(() => knockOut(each.genome, conditions));
    rows.push([each.name, knockout, await timed(() => duel(each, creatures[1], conditions))]);
  }
  report([['Seconds', 'knockout', `duel with ${creatures[1].name}`], ...rows]);

  const world = evolved('bots', {}, EVOLVED_TICK);
  const [alone, followed] = interleaved(7, [() => secondsOfTicks(world, false), () => secondsOfTicks(world, true)]);
  world.dispose();
  report([['Time for a tick while a bot is followed', ratio(followed, alone)]]);
}

export const workbenchBenchmarks: Benchmarks = { workbench };
