import './undo-offer.css';
import { Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lastRemoval, undoLastRemoval } from '../removals.ts';
import { Button } from './buttons.tsx';
import { ignoreRepeats } from './remove-button.tsx';

/** Says what was deleted, and offers to bring it back. Give it a key for each deletion. */
export function UndoOffer({ text, onUndo }: { readonly text: string; onUndo(): void }): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  const undo = (): void => {
    ignoreRepeats();
    onUndo();
  };
  if (isDismissed) return null;
  return (
    <div class="undo-offer" role="status">
      <span title={text}>{text}</span>
      <Button icon={Undo2} text="Undo" look="outlined" onClick={undo} />
      <Button icon={X} hint="Dismiss" onClick={() => setDismissed(true)} />
    </div>
  );
}

/** For the last thing that was removed in the open dialog. */
export function DialogUndoOffer(): JSX.Element | null {
  const removal = lastRemoval();
  return removal ? <UndoOffer key={removal} text={removal.text} onUndo={undoLastRemoval} /> : null;
}
