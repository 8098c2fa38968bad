// How an export will look, worked out anew whenever its settings change.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../format.ts';
import { showOn } from '../ui/canvas.ts';

export interface Previewing {
  readonly image: ImageBitmap | HTMLCanvasElement;
  readonly caption: ComponentChildren;
}

interface Outcome {
  readonly key: string;
  /** The last preview that succeeded. */
  readonly shown?: Previewing;
  readonly failure?: string;
}

interface PreviewProps {
  /** All that `make` depends on. */
  readonly of: unknown;
  /** How long the settings must stay unchanged, so that typing a number makes one preview. */
  readonly delayMs: number;
  make(signal: AbortSignal): Promise<Previewing>;
}

export function Preview({ of, delayMs, make }: PreviewProps): JSX.Element {
  const key = JSON.stringify(of);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ key: doneKey, shown, failure }, setOutcome] = useState<Outcome>({ key: '' });
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const attempt = (): Promise<unknown> =>
      make(signal).then(
        (made) => signal.aborted || setOutcome({ key, shown: made }),
        ({ message }: Error) => signal.aborted || setOutcome({ key, shown, failure: capitalised(message) }),
      );
    const timer = setTimeout(attempt, doneKey === '' ? 0 : delayMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key]);
  useLayoutEffect(() => {
    if (!shown || !canvas.current) return;
    const { width, height } = shown.image;
    showOn(canvas.current, shown.image);
    if (shown.image instanceof ImageBitmap) shown.image.close();
    canvas.current.classList.toggle(
      'coarse',
      width < canvas.current.clientWidth && height < canvas.current.clientHeight,
    );
  }, [shown]);
  return (
    <figure class={failure ? 'preview refused' : 'preview'} aria-busy={key !== doneKey}>
      <canvas ref={canvas} class={shown ? undefined : 'awaited'} role="img" aria-label="Preview" />
      <figcaption aria-live="polite" class={failure && 'failure'}>
        {failure ?? shown?.caption ?? 'Working it out…'}
      </figcaption>
    </figure>
  );
}
