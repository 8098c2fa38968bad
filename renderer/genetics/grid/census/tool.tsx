// The tool that draws the box of a census, and that box on the map.
import { ScanSearch } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Box } from '../../../../sim/genetics/grid/census/messages.ts';
import type { Point } from '../../../../sim/host/messages.ts';
import { draggedBox } from '../../../calendar/areas.ts';
import { boxPath } from '../../../stage/boxes.ts';
import { camera } from '../../../stage/camera.ts';
import { info, panel } from '../../../state.ts';
import type { Tool } from '../../../worlds/world-view.ts';
import { censusBox, isCensusInHand, watchBox } from './state.ts';

/** A click takes the cells up to this far from it, across and down. */
const CLICK_REACH = 12;

function boxOf(cells: readonly Point[]): Box {
  const around = (offset: number): Point => ({ x: cells[0].x + offset, y: cells[0].y + offset });
  return draggedBox(cells.length > 1 ? cells : [around(-CLICK_REACH), around(CLICK_REACH)]);
}

export const censusTool: Tool<never> = {
  label: 'Census',
  icon: ScanSearch,
  command: 'placeCensus',
  strokes: true,
  outline: (cells) => boxPath(draggedBox(cells)),
  actionFor(cells): null {
    censusBox.value = boxOf(cells);
    panel.value = 'charts';
    return null;
  },
};

info.subscribe(() => {
  censusBox.value = null;
});

export function CensusOverlay(): JSX.Element | null {
  const box = censusBox.value;
  useEffect(() => (box ? watchBox(box) : undefined), [box]);
  const isInHand = isCensusInHand.value;
  // The panel says what to do with the tool.
  useEffect(() => {
    if (isInHand) panel.value = 'charts';
  }, [isInHand]);
  if (!box) return null;
  const { scale } = camera.pose.value;
  const path = boxPath({ ...camera.toStage(box), width: box.width * scale, height: box.height * scale });
  return (
    <svg class="census-box" aria-hidden="true">
      <path class="halo" d={path} />
      <path d={path} />
    </svg>
  );
}
