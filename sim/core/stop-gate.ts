// Ending a thread while it loads a native module, or sets up one of zlib's streams, aborts the whole process. So a thread
// and its owner share a word, by which a stop that comes during such a call waits until the call has returned.
import { type Worker, workerData } from 'node:worker_threads';

const IN_CALL = 1;
const STOPPING = 2;

/** The owner puts it in the thread's `workerData`, as `stopGate`. Starting up counts as the first call. */
export const newStopGate = (): Int32Array =>
  new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)).fill(IN_CALL);

export function stopThread(worker: Worker, gate: Int32Array): void {
  if (!(Atomics.or(gate, 0, STOPPING) & IN_CALL)) void worker.terminate();
}

/** In a thread, `process.exit` ends only that thread. */
function endCall(gate: Int32Array): void {
  if (Atomics.and(gate, 0, ~IN_CALL) & STOPPING) process.exit();
}

const ownGate: Int32Array | undefined = workerData?.stopGate;
if (ownGate) endCall(ownGate);

/** Such calls must not be nested. */
export function uninterrupted<Args extends unknown[], Result>(call: (...args: Args) => Result): typeof call {
  if (!ownGate) return call;
  return (...args) => {
    if (Atomics.or(ownGate, 0, IN_CALL) & STOPPING) process.exit();
    try {
      return call(...args);
    } finally {
      endCall(ownGate);
    }
  };
}
