import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './buttons.tsx';

/** It asks once more before it acts. */
export function RemoveButton({ hint, onRemove }: { readonly hint: string; onRemove(): void }): JSX.Element {
  const [isArmed, setArmed] = useState(false);
  return (
    <span
      class={isArmed ? 'remove armed' : 'remove'}
      onPointerLeave={() => setArmed(false)}
      onFocusOut={() => setArmed(false)}
    >
      <Button
        icon={isArmed ? undefined : Trash2}
        text={isArmed ? 'Remove?' : undefined}
        hint={hint}
        onClick={() => (isArmed ? onRemove() : setArmed(true))}
      />
    </span>
  );
}
