// The keyboard's cursor, for the eye and for a screen reader.
import type { JSX } from 'preact';
import { camera, centreOf } from './camera.ts';
import { announcement, cursor, isCursorShown, isDraggingByKeys } from './cursor.ts';

/** In pixels. The arms are what shows it from afar, where a cell is a dot. */
const LEAST_HALF_SIDE = 3;
const ARM = 9;

function Mark(): JSX.Element | null {
  if (!isCursorShown.value || !cursor.value) return null;
  const half = Math.max(LEAST_HALF_SIDE, camera.pose.value.scale / 2);
  const { x, y } = camera.toStage(centreOf(cursor.value));
  const box = `M${-half} ${-half}H${half}V${half}H${-half}z`;
  const arms = `M${half} 0h${ARM}M${-half} 0h${-ARM}M0 ${half}v${ARM}M0 ${-half}v${-ARM}`;
  return (
    <svg class={`cell-cursor${isDraggingByKeys.value ? ' dragging' : ''}`} aria-hidden="true">
      <g transform={`translate(${x} ${y})`}>
        <path class="halo" d={box + arms} />
        <path d={box + arms} />
      </g>
    </svg>
  );
}

export function CellCursor(): JSX.Element {
  return (
    <>
      <Mark />
      <p class="unseen announcement" aria-live="polite" aria-atomic="true">
        {announcement}
      </p>
    </>
  );
}

export function CursorStatus(): JSX.Element | null {
  if (!isCursorShown.value || !cursor.value) return null;
  return (
    <span class="cursor">
      Cell {cursor.value.x}, {cursor.value.y}
      {isDraggingByKeys.value && ' · Enter ends the drag'}
    </span>
  );
}
