// A new world reports 0 for each count of events, though no tick has run. Measures leave that reading out.
// Release 0.1.0 took it in, and its results cannot be corrected. So a run also keeps its measures uncorrected, and a
// folder that has any run of that release uses those throughout.
import { kindNamed } from '../worlds/registry.ts';
import { firstTickOf, type Plan, type Quantity } from './plan.ts';

export const UNCORRECTED =
  'Some runs are from release 0.1.0, so the measures of all count the first tick as one with no events. Run the plan anew to leave it out.';

/** A saved world has the events of its last tick, and a scene has none. */
export function isYetToHappen(plan: Plan, { stat, per }: Quantity, tick: number): boolean {
  if (tick !== firstTickOf(plan) || (tick > 0 && plan.start && 'chunks' in plan.start)) return false;
  return kindNamed(plan.world).stats.some(({ name, counts }) => counts === 'events' && [stat, per].includes(name));
}

export const readsFirstEvents = (plan: Plan): boolean =>
  plan.measures.some((measure) => isYetToHappen(plan, measure, measure.from));
