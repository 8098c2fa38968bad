import { serveTasks } from '../jobs/serve-tasks.ts';
import { type ReplayResult, replay } from './replay.ts';
import { conditionsIn, type ReplaysInput } from './replays.ts';

await serveTasks<ReplaysInput, ReplayResult>(({ setting, trials }) => {
  const conditions = conditionsIn(setting.cutOut);
  return (index, context) => replay(setting, trials[index], conditions, context);
});
