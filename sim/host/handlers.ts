// Finds the answer to each call.

import { $ZodError } from 'zod/v4/core';
import { causeOf } from '../core/errors.ts';
import { patternsIn } from '../files/archive.ts';
import { isLandPicture } from '../files/land-file.ts';
import { calendarCalls } from './calendar/calls.ts';
import type { Handlers } from './call-set.ts';
import { experimentCalls } from './experiments/calls.ts';
import { exportFrom } from './exports.ts';
import { filmCalls } from './films/calls.ts';
import { guideCalls } from './guide/calls.ts';
import type { Host } from './host.ts';
import { landCalls } from './land/calls.ts';
import { lessonCalls } from './lessons/calls.ts';
import type { MainCalls } from './messages.ts';
import { patternCalls } from './patterns/calls.ts';
import { recapCalls } from './recap/calls.ts';
import { tableCalls } from './tables/calls.ts';
import { timeCalls } from './time/calls.ts';
import { whyCalls } from './why/calls.ts';
import { workbenchCalls } from './workbench/calls.ts';
import { worldCalls } from './world-calls.ts';

const CALL_SETS = [
  worldCalls,
  timeCalls,
  guideCalls,
  recapCalls,
  calendarCalls,
  workbenchCalls,
  whyCalls,
  filmCalls,
  tableCalls,
  patternCalls,
  landCalls,
  experimentCalls,
  lessonCalls,
] as const;

function quit(host: Host): Promise<void> {
  host.close();
  return host.jobs.cancelAll();
}

function mainHandlers(host: Host): Handlers<MainCalls> {
  return {
    start: ({ resume }) => host.start(resume),
    open: ({ path }) => host.open(path),
    patternsIn: ({ path }) => patternsIn(path),
    isLand: ({ sim, path }) => host.session(sim).simulation.world.kind.hasLand === true && isLandPicture(path),
    save: ({ sim, path, overwrite }) => host.save(sim, path, overwrite),
    export: ({ sim, path, what }) => exportFrom(host.committed(sim), path, what),
    grant: ({ path }) => host.grant(path),
    losses: () => host.losses(),
    quit: () => host.fileJob.cancel()?.then(() => quit(host)) ?? quit(host),
  };
}

/** Answers at once where the handler does. Of an error only a sentence is left, which the user can be shown. */
function answer(name: string, handlers: object, readArgs: () => unknown): unknown {
  const succeed = (result: unknown): unknown => result ?? null;
  const fail = (error: unknown): never => {
    throw new Error(error instanceof $ZodError ? `The arguments of ${name} are wrong.` : causeOf(error));
  };
  try {
    if (!Object.hasOwn(handlers, name)) throw new Error(`There is no call named ${name}.`);
    const result = Reflect.get(handlers, name)(readArgs());
    return result instanceof Promise ? result.then(succeed, fail) : succeed(result);
  } catch (error) {
    return fail(error);
  }
}

export function answerPage(host: Host, name: string, args: unknown): unknown {
  const set = CALL_SETS.find(({ shapes }) => Object.hasOwn(shapes, name)) ?? worldCalls;
  return answer(name, set.handlers(host), () => Reflect.get(set.shapes, name).parse(args));
}

export const answerMain = (host: Host, name: string, args: unknown): unknown =>
  answer(name, mainHandlers(host), () => args);
