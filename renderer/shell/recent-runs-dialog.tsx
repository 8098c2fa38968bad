import { History } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PageCalls } from '../../sim/host/messages.ts';
import { whileBusy } from '../commands.ts';
import { call, showFailure } from '../connection.ts';
import { figure, megabytes } from '../format.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { closeDialog } from '../ui/modal.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function resume(run: string): void {
  closeDialog();
  whileBusy('Resuming…', call('resumeRun', { run })).catch(showFailure);
}

export function RecentRunsDialog(): JSX.Element | null {
  const [kept, setKept] = useState<PageCalls['recentRuns']['reply'] | null>(null);
  useEffect(() => {
    call('recentRuns', null).then(setKept, showFailure);
  }, []);
  if (!kept) return null;
  return (
    <Dialog title="Recent runs" wide>
      <p class="help">
        Runs that you left without saving. The last {kept.mostRuns} are kept, up to {megabytes(kept.mostBytes)} in all;
        save one to keep it for good.
      </p>
      {kept.runs.length === 0 && (
        <Empty icon={History} title="Nothing here yet">
          When you start or open another world, the one that you leave appears here.
        </Empty>
      )}
      <ul class="cards">
        {kept.runs.map(({ run, title, tick, seed, width, height, bytes, usedAt, thumbnail }) => (
          <li key={run}>
            <button type="button" class="card" title="Go on with this run" onClick={() => resume(run)}>
              <Thumbnail png={thumbnail} />
              <span>
                <b>{title}</b>
                <span class="help">
                  Tick {figure(tick)} · {figure(width)} × {figure(height)} · seed {seed}
                </span>
                <span class="help">
                  {WHEN.format(usedAt)} · {megabytes(bytes)}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
