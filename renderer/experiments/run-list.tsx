// The runs of the chosen combination. Each opens its world.
import { ExternalLink } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Findings, RunFacts } from '../../sim/host/experiments/messages.ts';
import { call } from '../connection.ts';
import { figure } from '../format.ts';
import { notify } from '../notices.ts';
import { type FollowedJob, followJob, JobProgress } from '../ui/job.tsx';
import { closeDialog } from '../ui/modal.tsx';
import { attempt } from './experiments-state.ts';
import { reading } from './figures.ts';
import { pin } from './form-state.ts';

function outcomeOf({ isFinished, value, trouble }: RunFacts, isYesOrNo: boolean): string {
  if (!isFinished) return trouble === null ? 'to come' : 'failed';
  const answer = value ? 'yes' : 'no';
  const number = value === null ? 'none' : reading(value);
  return (isYesOrNo ? answer : number) + (trouble === null ? '' : ', cut short');
}

interface ListProps {
  readonly caption: string;
  readonly findings: Findings;
  readonly isYesOrNo: boolean;
}

export function RunList({ caption, findings, isYesOrNo }: ListProps): JSX.Element {
  const [job, setJob] = useState<FollowedJob<boolean> | null>(null);
  const [share, setShare] = useState(0);
  useEffect(() => job?.cancel, [job]);
  const open = async ({ run }: RunFacts): Promise<void> => {
    const opening = followJob(call('openRun', { run }), (progress) => setShare(progress.share));
    setShare(0);
    setJob(opening);
    if (!(await opening.done.finally(() => setJob(null)))) return;
    pin();
    closeDialog();
    notify({ tone: 'info', text: `This is run ${figure(run)} at its last tick. Press Space to let it run on.` });
  };
  const { runs, seeds } = findings;
  return (
    <section class="runs">
      <h3>Open a run</h3>
      <p class="help">{caption}</p>
      {job && <JobProgress share={share} text="Running it again…" onCancel={job.cancel} />}
      <ul class="run-list">
        {runs.map((each) => (
          <li key={each.run}>
            <button
              type="button"
              title={each.trouble ?? `Open run ${each.run}`}
              disabled={!each.isFinished || job !== null}
              onClick={() => attempt(() => open(each))}
            >
              <span>Seed {each.seed}</span> <b>{outcomeOf(each, isYesOrNo)}</b>
              <ExternalLink size={13} />
            </button>
          </li>
        ))}
        {runs.length < seeds && <li class="help">The other {figure(seeds - runs.length)} are in the tables.</li>}
      </ul>
    </section>
  );
}
