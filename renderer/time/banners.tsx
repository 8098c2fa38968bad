// What lies over the stage while the world is in its past, or on its way there.
import { useComputed } from '@preact/signals';
import { History } from 'lucide-preact';
import type { JSX } from 'preact';
import { ask } from '../connection.ts';
import { figure } from '../format.ts';
import { status } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { JobProgress } from '../ui/job.tsx';
import { useStatus } from '../ui/queries.ts';
import { goToEnd, previewedTick, scrubbedTick } from './state.ts';

export function TimeBanner(): JSX.Element | null {
  const [isInThePast, branch = 0, rival] = [useStatus('isInThePast'), useStatus('branch'), useStatus('rival')];
  const journey = useComputed(() => status.value?.journey).value;
  const [scrubbed, previewed] = [scrubbedTick.value, previewedTick.value];
  if (journey) {
    return (
      <div class="notice floating journey" key="journey" role="status">
        <JobProgress
          share={journey.share}
          text={`On the way to tick ${figure(journey.tick)}`}
          onCancel={() => ask('cancelJourney', {})}
        />
      </div>
    );
  }
  if (scrubbed !== null) {
    return (
      <div class="notice floating scrubbing" role="status">
        <History size={16} />
        <p>
          <b>Tick {figure(scrubbed)}</b>
          {previewed !== null && previewed !== scrubbed && (
            <span class="help"> Showing {figure(previewed)} until you let go</span>
          )}
        </p>
      </div>
    );
  }
  if (!isInThePast || rival !== null) return null;
  return (
    <div class="notice floating past" role="status">
      <History size={16} />
      <p>This is the past. A change here starts a branch.</p>
      <Button text="Go to the latest" look="outlined" onClick={() => goToEnd(branch)} />
    </div>
  );
}
