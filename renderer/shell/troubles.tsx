// Cards that explain a frozen stage: the sim process is busy, or the WebGL context was lost.
import { CircleAlert, LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPictureLost } from '../stage/stage-view.tsx';
import { busy } from '../state.ts';
import { Button } from '../ui/buttons.tsx';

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
  return (
    <>
      {busy.value && <Waiting key={busy.value} text={busy.value} />}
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
