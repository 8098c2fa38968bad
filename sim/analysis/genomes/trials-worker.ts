import { serveWork } from '../../core/worker.ts';
import { bots as kind } from '../../worlds/bots/index.ts';
import type { SceneBot } from '../../worlds/bots/scene.ts';
import { layOut } from './dish.ts';
import type { Trial, TrialResult } from './trials.ts';

function runTrial(trial: Trial): TrialResult {
  const { setup, bots } = layOut(trial);
  const world = kind.create(setup, { bots }, 1);
  let lives = 0;
  for (let tick = 0; tick < trial.ticks && world.ending() === null; tick++) {
    world.step();
    lives += world.stats().population;
  }
  const left = [...(world.contents().bots as Iterable<SceneBot>)];
  world.dispose();
  const survivors = trial.genomes.map(
    (genome) => left.filter((bot) => bot.genome.every((gene, position) => gene === genome[position])).length,
  );
  return { meanPopulation: lives / trial.ticks, survivors };
}

void serveWork((trials: readonly Trial[], tell: (news: null) => void) =>
  trials.map((trial) => {
    const result = runTrial(trial);
    tell(null);
    return result;
  }),
);
