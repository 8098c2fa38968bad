import { type LucideIcon, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from './buttons.tsx';

/** The rest of a double click would land on whatever has moved under the pointer. */
export function ignoreRepeatedClicks(): void {
  const listening = new AbortController();
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2) {
      listening.abort();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ['mousedown', 'click'] as const)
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
    ignoreRepeatedClicks();
    onRemove();
  };
  return <Button icon={icon} hint={hint} onClick={remove} />;
}
