import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { runInSlices, SlicedTask } from '../../sim/jobs/slices.ts';

/** Logs the numbers up to `count`, and then that it has cleaned up. */
function* counting(log, count, onStep = () => undefined) {
  try {
    for (let step = 1; step <= count; step++) {
      log.push(step);
      onStep(step);
      yield step / count;
    }
    return 'result';
  } finally {
    log.push('clean');
  }
}

it('lets other work run between slices, and reports the share after each', async () => {
  const log = [];
  const ended = runInSlices(counting(log, 2), { sliceMs: 0, afterSlice: (share) => log.push(`at ${share}`) });
  await nextTurn();
  log.push('other');
  expect(await ended).toBe(true);
  expect(log).toEqual([1, 'at 0.5', 'other', 2, 'at 1', 'clean', 'at 1']);
});

it('does the rest at once when asked to finish, and ends only once', async () => {
  const log = [];
  const task = new SlicedTask(counting(log, 3), (outcome) => log.push(outcome), { sliceMs: 0 });
  await nextTurn();
  task.finish();
  const whole = [1, 2, 3, 'clean', { state: 'done', result: 'result' }];
  expect(log).toEqual(whole);
  task.cancel();
  await nextTurn();
  expect(log).toEqual(whole);
});

it('can be cancelled from one of its own steps, and cleans up before it says so', async () => {
  const log = [];
  const steps = counting(log, 5, (step) => step === 2 && task.cancel());
  const task = new SlicedTask(steps, (outcome) => log.push(outcome), { sliceMs: 60_000 });
  await nextTurn();
  expect(log).toEqual([1, 2, 'clean', { state: 'cancelled' }]);
});

it('takes no further step once it should stop', async () => {
  const log = [];
  expect(await runInSlices(counting(log, 5), { sliceMs: 0, shouldStop: () => log.length === 2 })).toBe(false);
  expect(log).toEqual([1, 2, 'clean']);
});

it('waits for a promise that a step yields, and fails with it', async () => {
  const log = [];
  const write = Promise.withResolvers();
  function* writing() {
    try {
      yield write.promise;
      log.push('went on');
    } finally {
      log.push('clean');
    }
  }
  const ended = runInSlices(writing());
  await nextTurn();
  await nextTurn();
  expect(log).toEqual([]);
  write.reject(new Error('The disk is full.'));
  await expect(ended).rejects.toThrow('The disk is full.');
  expect(log).toEqual(['clean']);
});

it('fails if what follows a slice throws, also after the last step', async () => {
  const afterSlice = () => {
    throw new Error('Cannot commit.');
  };
  await expect(runInSlices(counting([], 1), { sliceMs: 60_000, afterSlice })).rejects.toThrow('Cannot commit.');
});
