// The card that shows while the world is on its way to another tick.
import { useComputed } from '@preact/signals';
import { History } from 'lucide-preact';
import type { JSX } from 'preact';
import { ask } from '../connection.ts';
import { figure } from '../format.ts';
import { status } from '../state.ts';
import { JobProgress } from '../ui/job.tsx';
import { previewedTick, scrubbedTick } from './state.ts';

export function TimeBanner(): JSX.Element | null {
  const seek = useComputed(() => status.value?.seek).value;
  const scrubbed = scrubbedTick.value;
  const previewed = previewedTick.value;
  if (seek) {
    return (
      <div class="notice floating seek" key="seek" role="status">
        <JobProgress
          share={seek.share}
          text={`On the way to tick ${figure(seek.tick)}`}
          onCancel={() => ask('cancelSeek', {})}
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
  return null;
}
