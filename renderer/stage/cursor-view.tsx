// The keyboard's cursor, for the eye and for a screen reader.
import type { JSX } from 'preact';
import { info, status } from '../state.ts';
import { viewOf } from '../worlds/registry.ts';
import { camera, centreOf } from './camera.ts';
import { announcement, cursor, isCursorShown, isDraggingByKeys, pointedCell } from './cursor.ts';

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

/** Cells are counted from the world's origin, so they keep their numbers while a grid grows. */
export function CursorStatus(): JSX.Element | null {
  const pointed = info.value && viewOf(info.value.world).isSheet ? pointedCell.value : null;
  const cell = pointed ?? (isCursorShown.value ? cursor.value : null);
  if (!cell || !status.value) return null;
  const { origin } = status.value;
  return (
    <span class="cursor">
      Cell {cell.x - origin.x}, {cell.y - origin.y}
      {isDraggingByKeys.value && ' · Enter ends the drag'}
    </span>
  );
}
