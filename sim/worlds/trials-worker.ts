// The thread of knockouts and duels. It is in this folder because it needs the registry, which genetics/ may not import.
import { playRound, type RoundResult } from '../genetics/duel-round.ts';
import { conditionsOf } from '../genetics/genetics.ts';
import { runTrial, type TrialResult, type TrialsInput } from '../genetics/trials.ts';
import { serveTasks } from '../jobs/serve-tasks.ts';
import { geneticKindNamed } from './registry.ts';

await serveTasks<TrialsInput, TrialResult | RoundResult>(({ world, params, trials }) => {
  const conditions = conditionsOf(geneticKindNamed(world), params);
  return (index, context) => {
    const trial = trials[index];
    return 'rivals' in trial ? playRound(conditions, trial, context) : runTrial(conditions, trial, context);
  };
});
