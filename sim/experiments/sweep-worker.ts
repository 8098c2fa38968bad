import { serveTasks, type TaskContext, type TaskRunner } from '../jobs/serve-tasks.ts';
import { checkRun, timeRun } from './dry-run.ts';
import { executeRun } from './run.ts';
import type { SweepInput, TaskKinds } from './tasks.ts';
import { WorldFactory } from './world-factory.ts';

type Handlers = {
  readonly [Kind in keyof TaskKinds]: (
    factory: WorldFactory,
    run: number,
    settings: TaskKinds[Kind]['settings'],
    context: TaskContext,
  ) => TaskKinds[Kind]['result'] | null;
};

const HANDLERS: Handlers = {
  check: checkRun,
  time: (factory, run, { sampleMs }) => timeRun(factory, run, sampleMs),
  run: executeRun,
};

function prepare<Kind extends keyof TaskKinds>({ plan, kind, settings }: SweepInput<Kind>): TaskRunner<unknown> {
  const factory = new WorldFactory(plan);
  return (run, context) => HANDLERS[kind](factory, run, settings, context);
}

await serveTasks<SweepInput, unknown>(prepare);
