// A pool's thread whose tasks do what the test names for them.
import { InputError } from '../../sim/core/errors.ts';
import { serveTasks } from '../../sim/jobs/serve-tasks.ts';

await serveTasks(({ behaviours }) => (task, { mustStop, onTick }) => {
  onTick(0);
  if (behaviours[task] === 'exit') process.exit(1);
  if (behaviours[task] === 'refuse') throw new InputError('Refused.');
  if (behaviours[task] === 'allocate') new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  if (behaviours[task] !== 'endless') return task * task;
  while (!mustStop());
  return null;
});
