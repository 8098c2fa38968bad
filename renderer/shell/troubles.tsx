// Cards that explain a frozen stage: a file is being saved or opened, the sim process is busy, or the WebGL context was lost.
import { CircleAlert, LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call, showFailure } from '../connection.ts';
import { isPictureLost } from '../stage/stage-view.tsx';
import { busy, fileJob, kinds } from '../state.ts';
import { Button } from '../ui/buttons.tsx';
import { JobProgress } from '../ui/job.tsx';

/** Shorter work needs no card. */
const PATIENCE_MS = 400;

function Waiting({ text }: { readonly text: string }): JSX.Element | null {
  const [waitedMs, setWaitedMs] = useState(0);
  useEffect(() => {
    const start = performance.now();
    const timer = setInterval(() => setWaitedMs(performance.now() - start), PATIENCE_MS);
    return () => clearInterval(timer);
  }, []);
  if (waitedMs === 0) return null;
  return (
    <div class="notice floating waiting" role="status">
      <LoaderCircle size={16} />
      <p>
        {text} <span class="help">The world stands still meanwhile.</span>
      </p>
      <span class="help" aria-hidden>
        {Math.round(waitedMs / 1000)} s
      </span>
    </div>
  );
}

export function Troubles(): JSX.Element {
  // The sim tells of the kinds of world only once it has resumed the last run, which takes seconds for a large one.
  const work = busy.value ?? (kinds.value.length > 0 ? null : 'Getting the world ready…');
  return (
    <>
      {fileJob.value ? (
        <div class="notice floating file-job" role="status">
          <JobProgress {...fileJob.value} onCancel={() => call('cancelFileJob', null).catch(showFailure)} />
        </div>
      ) : (
        work && <Waiting key={work} text={work} />
      )}
      {isPictureLost.value && (
        <div class="notice floating error" role="alert">
          <CircleAlert size={16} />
          <p>The graphics card has dropped the picture. The world is unharmed.</p>
          <Button text="Draw afresh" look="outlined" onClick={() => location.reload()} />
        </div>
      )}
    </>
  );
}
