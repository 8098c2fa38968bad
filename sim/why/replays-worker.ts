import { serveTasks } from '../jobs/serve-tasks.ts';
import { type Outcome, replay } from './replay.ts';
import { conditionsIn, type ReplaysInput } from './replays.ts';

await serveTasks<ReplaysInput, Outcome>(({ setting, trials }) => {
  const conditions = conditionsIn(setting.cutOut);
  return (index, context) => replay(setting, trials[index], conditions, context);
});
