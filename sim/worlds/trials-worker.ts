// The thread of knockouts and duels. It lies here because it finds its world in the registry.
import { serveWork } from '../core/worker.ts';
import { conditionsOf } from '../genetics/genetics.ts';
import { runTrial, type TrialBatch } from '../genetics/trials.ts';
import { geneticKindNamed } from './registry.ts';

void serveWork(({ world, params, trials }: TrialBatch, tell: (news: null) => void) => {
  const conditions = conditionsOf(geneticKindNamed(world), params);
  return trials.map((trial) => {
    const result = runTrial(conditions, trial);
    tell(null);
    return result;
  });
});
