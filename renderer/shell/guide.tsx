// The card that says what to watch for in a scene from the gallery.
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { info, kind } from '../state.ts';
import { Button } from '../ui/buttons.tsx';

export function Guide(): JSX.Element | null {
  const preset = kind.value?.presets.find(({ name }) => name === info.value?.preset);
  const [isDismissed, setDismissed] = useState(false);
  if (!preset?.guide || isDismissed) return null;
  return (
    <section class="guide floating" aria-label="What to watch for">
      <header>
        <h2>{preset.label}</h2>
        <Button icon={X} hint="Close" onClick={() => setDismissed(true)} />
      </header>
      <p>{preset.guide}</p>
    </section>
  );
}
