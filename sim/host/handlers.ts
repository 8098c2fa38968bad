// The answer to each call. The page's arguments are checked here, where they enter.
import * as z from 'zod/mini';
import { $ZodError } from 'zod/v4/core';
import { digestOf } from '../core/digest.ts';
import { causeOf } from '../core/errors.ts';
import { TICKS } from '../core/setup.ts';
import { writeStatsCsv } from '../export/stats-csv.ts';
import { writeSceneFile } from '../files/scene-file.ts';
import type { Simulation } from '../history/simulation.ts';
import { kindNamed, WORLD_KINDS } from '../worlds/registry.ts';
import type { Host } from './host.ts';
import type { CallMap, MainCalls, PageCalls, Reply, Request } from './messages.ts';
import { MOST_RUN_BYTES, MOST_RUNS } from './runs.ts';
import { factsOf, historyOf, pictureOf, seriesOf } from './views.ts';

export type Handlers<Calls extends CallMap<Calls>> = {
  readonly [Name in keyof Calls]: (
    args: Calls[Name]['args'],
  ) => Calls[Name]['reply'] extends null ? unknown : Calls[Name]['reply'];
};

const between = (min: number, max: number): z.ZodMiniType<number> => z.int().check(z.gte(min), z.lte(max));
const natural = between(0, TICKS.max);
const positive = between(1, TICKS.max);
const values = z.record(z.string(), z.unknown());
const name = z.string().check(z.trim(), z.maxLength(200));
const sim = natural;

const PAGE_ARGS: { readonly [Name in keyof PageCalls]: z.ZodMiniType<PageCalls[Name]['args']> } = {
  hello: z.null(),
  create: z.object({
    world: z.string(),
    wishes: z.partial(
      z.object({
        preset: z.string(),
        size: z.object({ width: z.unknown(), height: z.unknown() }),
        seed: z.unknown(),
        params: values,
      }),
    ),
  }),
  recentRuns: z.null(),
  resumeRun: z.object({ run: z.string() }),
  startAgain: z.object({ sim }),
  frame: z.object({
    sim,
    view: z.object({ left: natural, top: natural, columns: positive, rows: positive, stride: positive }),
    colouring: z.string(),
    closeUp: z.boolean(),
  }),
  play: z.object({ sim, running: z.boolean() }),
  step: z.object({ sim }),
  setSpeed: z.object({ sim, speed: z.nullable(positive) }),
  select: z.object({ sim, point: z.nullable(z.object({ x: z.int(), y: z.int() })), reach: between(0, 256) }),
  setParams: z.object({ sim, params: values }),
  act: z.object({ sim, action: z.json() }),
  digest: z.object({ sim }),
  series: z.object({ sim, from: natural, to: natural, withDescent: z.boolean() }),
  history: z.object({ sim }),
  takeSnapshot: z.object({ sim, name }),
  renameSnapshot: z.object({ sim, id: natural, name: z.nullable(name.check(z.minLength(1))) }),
  goToSnapshot: z.object({ sim, id: natural }),
  goToEnd: z.object({ sim, branch: natural }),
};

function pageHandlers(host: Host): Handlers<PageCalls> {
  /** For a reading of the file, which must first hold all that has happened. */
  const committed = (sim: number): Simulation => {
    const session = host.session(sim);
    session.store(() => session.simulation.commit());
    return session.simulation;
  };
  return {
    hello: () => ({ kinds: WORLD_KINDS.map(factsOf), current: host.current?.info ?? null }),
    create: ({ world, wishes }) => host.create({ kind: kindNamed(world) }, wishes),
    recentRuns: () => ({ runs: host.recentRuns(), mostRuns: MOST_RUNS, mostBytes: MOST_RUN_BYTES }),
    resumeRun: ({ run }) => host.resume(run),
    startAgain: ({ sim }) => host.startAgain(sim),
    frame: ({ sim, view, colouring, closeUp }) => {
      const session = host.session(sim);
      return { ...pictureOf(session.simulation.world, view, colouring, closeUp), status: session.status() };
    },
    play: ({ sim, running }) => host.session(sim).play(running),
    step: ({ sim }) => host.session(sim).step(),
    setSpeed: ({ sim, speed }) => host.session(sim).setSpeed(speed),
    select: ({ sim, point, reach }) => host.session(sim).select(point, reach),
    setParams: ({ sim, params }) => host.session(sim).setParams(params),
    act: ({ sim, action }) => host.session(sim).act(action),
    digest: ({ sim }) => {
      const { world } = host.session(sim).simulation;
      return { tick: world.setup.tick, digest: digestOf(world) };
    },
    series: ({ sim, from, to, withDescent }) => seriesOf(committed(sim), from, to, withDescent),
    history: ({ sim }) => historyOf(committed(sim)),
    takeSnapshot: ({ sim, name }) => host.session(sim).takeSnapshot(name),
    renameSnapshot: ({ sim, id, name }) => host.session(sim).renameSnapshot(id, name),
    goToSnapshot: ({ sim, id }) => host.session(sim).goToSnapshot(id),
    goToEnd: ({ sim, branch }) => host.session(sim).goToEnd(branch),
  };
}

function mainHandlers(host: Host): Handlers<MainCalls> {
  return {
    start: ({ resume }) => host.start(resume),
    open: ({ path }) => host.open(path),
    save: ({ sim, path, overwrite }) => host.session(sim).save(path, overwrite),
    export: ({ sim, path, what }) => {
      const { simulation } = host.session(sim);
      if (what === 'scene') return writeSceneFile(path, simulation.world);
      simulation.commit();
      return writeStatsCsv(path, simulation.history, simulation.position.branch, { from: 0, to: TICKS.max, every: 1 });
    },
    quit: () => host.closeAll(),
  };
}

function answer(handlers: object, { id, call }: Request, readArgs: () => unknown): Reply {
  try {
    if (!Object.hasOwn(handlers, call)) throw new Error(`There is no call named ${call}.`);
    return { id, result: Reflect.get(handlers, call)(readArgs()) ?? null };
  } catch (error) {
    return { id, error: error instanceof $ZodError ? `The arguments of ${call} are wrong.` : causeOf(error) };
  }
}

export const answerPage = (host: Host, request: Request): Reply =>
  answer(pageHandlers(host), request, () => PAGE_ARGS[request.call as keyof PageCalls].parse(request.args));

export const answerMain = (host: Host, request: Request): Reply =>
  answer(mainHandlers(host), request, () => request.args);
