import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { causeOf } from '../core/errors.ts';
import { serveWork } from '../core/worker.ts';
import { MUST_STOP, NEXT_PLACE, type News, type Orders, type Tasks } from './crew.ts';
import { timeRun, tryOut } from './probes.ts';
import { Recipes } from './recipe.ts';
import { type Overseer, runTrial } from './trial.ts';

/**
 * Electron has room for about 120 WebAssembly memories in a process, and a thread that runs out can free only its
 * own. So each collects its garbage after its share of this many worlds. More often would cost short runs dearly.
 */
const WORLDS_BETWEEN_COLLECTIONS = 32;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

type Doers = {
  readonly [Task in keyof Tasks]: (
    recipes: Recipes,
    run: number,
    settings: Tasks[Task]['settings'],
    overseer: Overseer,
  ) => Tasks[Task]['answer'] | null;
};

const DOERS: Doers = {
  check: tryOut,
  time: (recipes, run, { trialMs }) => timeRun(recipes, run, trialMs),
  run: runTrial,
};

async function work<Task extends keyof Tasks>(orders: Orders<Task>, tell: (news: News) => void): Promise<void> {
  const { plan, task, settings, runs, board, jobs } = orders;
  const recipes = new Recipes(plan);
  const mustStop = (): boolean => Atomics.load(board, MUST_STOP) !== 0;
  const share = Math.max(1, Math.floor(WORLDS_BETWEEN_COLLECTIONS / jobs));
  let spentWorlds = 0;
  const collectAfter = (most: number): void => {
    if (spentWorlds < most) return;
    spentWorlds = 0;
    collectGarbage();
  };
  while (!mustStop()) {
    const run = runs.at(Atomics.add(board, NEXT_PLACE, 1));
    if (run === undefined) return;
    tell({ run, tick: null });
    const onTick = (tick: number): void => {
      tell({ run, tick });
      // Best while a world lives: with none, V8 drops the worlds' hidden classes, and compiles their code again.
      collectAfter(Math.max(1, share - 1));
    };
    try {
      const answer = DOERS[task](recipes, run, settings, { mustStop, onTick });
      if (answer !== null) tell({ run, answer });
    } catch (error) {
      tell({ run, failure: causeOf(error) });
    }
    await nextTurn();
    spentWorlds++;
    collectAfter(share);
  }
}

await serveWork<Orders, void, News>(work);
