// A thread with a world of its own, which keeps the other core busy on demand. Twice the speed of one thread in
// that state is the ceiling for two threads on this machine.
import { Worker, workerData } from 'node:worker_threads';
import { copyOf, EVOLVED_TICK, evolved } from './support.ts';

const STARTING = 0;
const RESTING = 1;
const ASKED = 2;
const BUSY = 3;

function signal(state: Int32Array, value: number): void {
  Atomics.store(state, 0, value);
  Atomics.notify(state, 0);
}

/** Returns a wrapper that runs a measurement while the neighbour is busy. */
export function startNeighbour(name: string): (measure: () => number) => number {
  const state = new Int32Array(new SharedArrayBuffer(4));
  new Worker(import.meta.filename, { workerData: { name, state } }).unref();
  Atomics.wait(state, 0, STARTING);
  return (measure) => {
    signal(state, ASKED);
    Atomics.wait(state, 0, ASKED);
    const result = measure();
    signal(state, RESTING);
    return result;
  };
}

export function beNeighbour(): never {
  const { name, state }: { name: string; state: Int32Array } = workerData;
  const world = copyOf(evolved(name, {}, EVOLVED_TICK), 1);
  signal(state, RESTING);
  for (;;) {
    Atomics.wait(state, 0, RESTING);
    if (Atomics.load(state, 0) === ASKED) signal(state, BUSY);
    world.step();
  }
}
