import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { remembered } from '../remembered.ts';

const [NARROWEST, WIDEST] = [336, 720];
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: 32, ArrowRight: -32 };

const stored = remembered<string>('panel width', String(NARROWEST));
const allowed = (width: number): number => Math.max(NARROWEST, Math.min(WIDEST, Math.round(width) || 0));

function setWidth(width: number): void {
  stored.value = String(allowed(width));
}

/** The side panel's edge, which can be dragged. */
export function Splitter(): JSX.Element {
  const width = allowed(Number(stored.value));
  useSignalEffect(() => document.body.style.setProperty('--side', `${allowed(Number(stored.value))}px`));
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
      onKeyDown={({ key }) => setWidth(width + (KEY_STEPS[key] ?? 0))}
    />
  );
}
