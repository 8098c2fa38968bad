// The card for a world in which nothing more can evolve.
import { RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, CommandButton } from '../ui/buttons.tsx';
import { useStatus } from '../ui/queries.ts';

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
