import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { InputError } from '../../sim/core/errors.ts';
import { runInWorker } from '../../sim/jobs/thread.ts';
import { runInPool } from '../../sim/jobs/worker-pool.ts';
import { scratchFolder } from '../support/worlds.ts';

beforeEach(() => {
  const at = scratchFolder();
  buildSync({
    entryPoints: ['tests/jobs/tasks-worker.ts', 'tests/jobs/calls-worker.ts'],
    outdir: at('.'),
    bundle: true,
    format: 'esm',
    platform: 'node',
  });
  writeFileSync(at('package.json'), '{ "type": "module" }');
  vi.stubEnv('VIVARIUM_BUILD_DIR', at('.'));
});
afterEach(() => void vi.unstubAllEnvs());

async function resultsOf(behaviours, options = {}) {
  const results = [];
  await runInPool(
    'tasks',
    { behaviours },
    {
      tasks: [...behaviours.keys()],
      threads: 1,
      onResult(result, task) {
        results[task] = result;
      },
      ...options,
    },
  );
  return results;
}

it('fails only the task that kills its thread', async () => {
  const failures = [];
  const onFailure = (error, task) => failures.push([task, error.message]);
  expect(await resultsOf(['square', 'exit', 'square', 'square'], { onFailure })).toEqual([0, undefined, 4, 9]);
  expect(failures).toEqual([[1, 'A background thread stopped unexpectedly.']]);
});

it('stops the other threads at a failure that nobody handles, and keeps the class of an input error', async () => {
  await expect(resultsOf(['endless', 'refuse'], { threads: 2 })).rejects.toStrictEqual(new InputError('Refused.'));
});

it('starts no task once it is cancelled', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onTick: () => controller.abort() };
  expect(await resultsOf(['endless', 'square'], options)).toEqual([]);
});

it('runs more tasks than a process has room for WebAssembly memories', async () => {
  const onFailure = vi.fn();
  expect(await resultsOf(new Array(300).fill('allocate'), { threads: 4, onFailure })).toHaveLength(300);
  expect(onFailure).not.toHaveBeenCalled();
});

it('ends a cancelled thread right after a call that must not be broken off, and not during it', async () => {
  const steps = new Int32Array(new SharedArrayBuffer(8));
  const controller = new AbortController();
  const onProgress = () => {
    controller.abort();
    Atomics.store(steps, 0, 1);
    Atomics.notify(steps, 0);
  };
  await expect(runInWorker('calls', steps, { signal: controller.signal, onProgress })).rejects.toThrow(/aborted/);
  expect(steps[1]).toBe(1);
});
