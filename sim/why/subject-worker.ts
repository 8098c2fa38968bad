import { ALL_EDITS } from '../history/branch-path.ts';
import { Simulation } from '../history/simulation.ts';
import { serveWork } from '../jobs/thread.ts';
import type { Subject } from './past.ts';
import { subjectOf } from './subject.ts';

export interface SubjectInput {
  readonly path: string;
  readonly branch: number;
  readonly tick: number;
  readonly family: number;
}

await serveWork<SubjectInput, Subject>(({ path, branch, tick, family }) => {
  const target = { branch, tick, edits: ALL_EDITS };
  const simulation = Simulation.open(path, { threads: 1, target: () => target, onDamage: () => undefined });
  try {
    return subjectOf(simulation, family);
  } finally {
    simulation.close();
  }
});
