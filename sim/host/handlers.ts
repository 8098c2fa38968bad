// Finds the answer to each call.

import { $ZodError } from 'zod/v4/core';
import { causeOf } from '../core/errors.ts';
import type { Handlers } from './call-set.ts';
import { experimentCalls } from './experiments/calls.ts';
import { exportFrom } from './exports.ts';
import { filmCalls } from './films/calls.ts';
import type { Host } from './host.ts';
import type { MainCalls, Reply, Request } from './messages.ts';
import { patternCalls } from './patterns/calls.ts';
import { timeCalls } from './time/calls.ts';
import { workbenchCalls } from './workbench/calls.ts';
import { worldCalls } from './world-calls.ts';

const CALL_SETS = [worldCalls, timeCalls, workbenchCalls, filmCalls, patternCalls, experimentCalls] as const;

function mainHandlers(host: Host): Handlers<MainCalls> {
  return {
    start: ({ resume }) => host.start(resume),
    open: ({ path }) => host.open(path),
    save: ({ sim, path, overwrite }) => host.session(sim).save(path, overwrite),
    export: ({ sim, path, what }) => exportFrom(host.committed(sim), path, what),
    grant: ({ path }) => host.grant(path),
    losses: () => host.losses(),
    quit: () => {
      host.close();
      return host.jobs.cancelAll();
    },
  };
}

function answer({ id, call }: Request, handlers: object, readArgs: () => unknown): Reply | Promise<Reply> {
  const succeed = (result: unknown): Reply => ({ id, result: result ?? null });
  const fail = (error: unknown): Reply => ({
    id,
    error: error instanceof $ZodError ? `The arguments of ${call} are wrong.` : causeOf(error),
  });
  try {
    if (!Object.hasOwn(handlers, call)) throw new Error(`There is no call named ${call}.`);
    const result = Reflect.get(handlers, call)(readArgs());
    return result instanceof Promise ? result.then(succeed, fail) : succeed(result);
  } catch (error) {
    return fail(error);
  }
}

export function answerPage(host: Host, request: Request): Reply | Promise<Reply> {
  const set = CALL_SETS.find(({ shapes }) => Object.hasOwn(shapes, request.call)) ?? worldCalls;
  return answer(request, set.handlers(host), () => Reflect.get(set.shapes, request.call).parse(request.args));
}

export const answerMain = (host: Host, request: Request): Reply | Promise<Reply> =>
  answer(request, mainHandlers(host), () => request.args);
