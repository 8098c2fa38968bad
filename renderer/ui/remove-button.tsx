import { type LucideIcon, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from './buttons.tsx';

/** The rest of a double click, or a held key, would land on whatever has taken the removed thing's place. */
export function ignoreRepeats(): void {
  const listening = new AbortController();
  const ignore = (event: MouseEvent | KeyboardEvent): void => {
    if ('repeat' in event ? !event.repeat : event.detail < 2) {
      listening.abort();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click', 'keydown'] as const)
    window.addEventListener(type, ignore, { capture: true, signal: listening.signal });
}

interface RemoveButtonProps {
  readonly hint: string;
  readonly icon?: LucideIcon;
  onRemove(): void;
}

/** It does not ask, so what it removes must be open to Undo. */
export function RemoveButton({ hint, icon = Trash2, onRemove }: RemoveButtonProps): JSX.Element {
  const remove = (): void => {
    ignoreRepeats();
    onRemove();
  };
  return <Button icon={icon} hint={hint} onClick={remove} />;
}
