import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { bitmapOf, showOn } from './canvas.ts';

/** On a canvas, since Chromium would keep a decoded copy of each new image long after it was shown. */
export function Thumbnail({ png }: { readonly png: Uint8Array | null }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let isLive = true;
    const show = (bitmap: ImageBitmap): void => {
      if (isLive && canvas.current) {
        showOn(canvas.current, bitmap);
        canvas.current.classList.toggle('coarse', bitmap.height < canvas.current.clientHeight);
      }
      bitmap.close();
    };
    // A damaged picture stays blank.
    if (png) bitmapOf(png).then(show, () => undefined);
    return () => {
      isLive = false;
    };
  }, [png]);
  return png ? <canvas ref={canvas} class="thumbnail" /> : <span class="thumbnail" />;
}
