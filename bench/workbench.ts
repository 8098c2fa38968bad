import { shippedCreatures } from '../sim/genetics/creatures.ts';
import { duel } from '../sim/genetics/duel.ts';
import { conditionsOf } from '../sim/genetics/genetics.ts';
import { knockOut } from '../sim/genetics/knockout.ts';
import { bots } from '../sim/worlds/bots/index.ts';
import { type Benchmarks, report, spread } from './support.ts';

const ROUNDS = 3;

async function timed(work: () => Promise<unknown>): Promise<string> {
  const seconds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await work();
    seconds.push((performance.now() - start) / 1000);
  }
  return spread(seconds, 2);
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
}

export const workbenchBenchmarks: Benchmarks = { workbench };
