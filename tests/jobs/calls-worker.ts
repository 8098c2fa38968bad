// A thread that is cancelled in a call that must not be broken off. It counts the call's end, and anything after it.
import { uninterrupted } from '../../sim/core/stop-gate.ts';
import { serveWork } from '../../sim/jobs/thread.ts';

await serveWork((steps, report) => {
  uninterrupted(() => {
    report('in the call');
    Atomics.wait(steps, 0, 0);
    // Long enough for a thread that was ended to stop here.
    Atomics.wait(steps, 1, 0, 50);
    Atomics.add(steps, 1, 1);
  })();
  Atomics.add(steps, 1, 1);
});
