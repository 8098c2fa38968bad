// The cards for notices, and for a world in which nothing more can evolve.
import { CircleAlert, CircleCheck, RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dismiss, notices } from '../notices.ts';
import { Button, CommandButton } from '../ui/buttons.tsx';
import { useStatus } from '../ui/queries.ts';

/** In a small window the cards scroll, and a new notice may be above those in view. */
function reveal(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}

export function Notices(): JSX.Element {
  return (
    <>
      {notices.value.map((notice) => (
        <div
          key={notice.text}
          ref={reveal}
          class={`notice floating ${notice.tone}`}
          role={notice.tone === 'error' ? 'alert' : 'status'}
        >
          {notice.tone === 'error' ? <CircleAlert size={16} /> : <CircleCheck size={16} />}
          <p>{notice.text}</p>
          <Button icon={X} hint="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </>
  );
}

export function Ending(): JSX.Element | null {
  const ending = useStatus('ending');
  const [isDismissed, setDismissed] = useState(false);
  useEffect(() => setDismissed(false), [ending?.text]);
  if (!ending || isDismissed) return null;
  return (
    <div class="ending floating" role="alert">
      <header>
        <h2>{ending.text}</h2>
        <Button icon={X} hint="Stay here" onClick={() => setDismissed(true)} />
      </header>
      <p class="help">
        {ending.remedy
          ? `${ending.remedy} Or add some with the tools on the left.`
          : 'Drag the timeline back to try something else, or start again with a new seed.'}
      </p>
      <div class="actions">
        {!ending.remedy && <CommandButton command="startAgain" icon={RotateCcw} text="Start again" look="primary" />}
        <CommandButton command="newWorld" text="New world…" look="outlined" />
      </div>
    </div>
  );
}
