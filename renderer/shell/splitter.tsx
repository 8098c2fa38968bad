import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { remembered } from '../remembered.ts';

const NARROWEST = 336;
const WIDEST = 720;
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: 32, ArrowRight: -32 };

/** Until it is dragged, the panel takes this share of the window. */
const USUAL_SHARE = 0.21;

const stored = remembered<string>('panel width', '');
const allowed = (width: number): number => Math.max(NARROWEST, Math.min(WIDEST, Math.round(width) || 0));

function setWidth(width: number): void {
  stored.value = String(allowed(width));
}

/** The side panel's edge, which can be dragged. */
export function Splitter(): JSX.Element {
  const width = allowed(Number(stored.value) || USUAL_SHARE * innerWidth);
  useSignalEffect(() => {
    const side = Number(stored.value) ? `${allowed(Number(stored.value))}px` : `${100 * USUAL_SHARE}vw`;
    document.body.style.setProperty('--side', side);
  });
  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label="The panel’s width"
      aria-orientation="vertical"
      aria-valuemin={NARROWEST}
      aria-valuemax={WIDEST}
      aria-valuenow={width}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) =>
        currentTarget.hasPointerCapture(pointerId) && setWidth(innerWidth - clientX)
      }
      onKeyDown={({ key, currentTarget }) =>
        key in KEY_STEPS && setWidth((currentTarget.parentElement as HTMLElement).offsetWidth + KEY_STEPS[key])
      }
    />
  );
}
