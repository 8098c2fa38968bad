// The land that New is about to make.
import { Dices, Mountain } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LandCalls, LandPreview } from '../../sim/host/land/messages.ts';
import { call, showFailure } from '../connection.ts';
import { Button } from '../ui/buttons.tsx';
import { Thumbnail } from '../ui/thumbnail.tsx';

/** So that a size is not made at each digit. */
const TYPING_MS = 120;

interface NewLandProps {
  readonly request: LandCalls['previewLand']['args'];
  onAnother(): void;
  onUneven(): void;
}

function describe(preview: LandPreview): string {
  if ('lack' in preview) return preview.lack;
  const [least, most] = preview.ground;
  const ground = least === most ? 'Even ground' : `The ground gets ${least}% to ${most}% of the sun`;
  return `${ground}, ${preview.water > 0 ? `and ${preview.water}% is under water` : 'with no water'}.`;
}

export function NewLand({ request, onAnother, onUneven }: NewLandProps): JSX.Element {
  const [preview, setPreview] = useState<LandPreview>();
  useEffect(() => {
    const timer = setTimeout(() => call('previewLand', request).then(setPreview, showFailure), preview ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [JSON.stringify(request)]);
  const shown = preview && 'png' in preview ? preview : null;
  // One button, so that it keeps the focus as it changes.
  const button =
    shown?.followsSeed === false
      ? { icon: Mountain, text: 'Make it uneven', hint: 'Adds bright and dim ground, and lakes', onClick: onUneven }
      : { icon: Dices, text: 'Another land', hint: 'Takes another random seed', onClick: onAnother };
  return (
    <section class="new-land" aria-label="The land">
      <Thumbnail png={shown?.png ?? null} />
      <p class="help" aria-live="polite">
        {preview && describe(preview)}
      </p>
      {!shown?.isGiven && <Button look="outlined" disabled={!shown} {...button} />}
    </section>
  );
}
