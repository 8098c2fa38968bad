// Over the stage: the grid's lines and the selection. For as long as they are there, Life's own keys work.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Box, openAxes, partsOf, surfaceOf } from '../../../sim/worlds/life/messages.ts';
import { shortcutOf } from '../../keys.ts';
import { camera } from '../../stage/camera.ts';
import { info, kind, status, tool } from '../../state.ts';
import { loadAppearance } from './appearance.ts';
import { isForTheWorld } from './arrivals.ts';
import { copy, FLIPPED, fill, followUndo, ROTATED, reorient, selectAll } from './selection.tsx';
import { loadLibrary, mirror, turn } from './stamps.tsx';
import { DRAW, onGrid, SELECT, STAMP, selection } from './state.ts';

/** On smaller cells the grid lines would cover everything. */
const LEAST_RULED_PIXELS = 6;

const shownSelection = (): Box | null => (tool.value === SELECT ? selection.value : null);

function onKey(event: KeyboardEvent): void {
  if (!isForTheWorld(event) || event.altKey) return;
  const key = shortcutOf(event);
  const box = shownSelection();
  if (key === 'CmdOrCtrl+A') selectAll();
  else if (key === 'R' && tool.value === STAMP) turn();
  else if (key === 'M' && tool.value === STAMP) mirror();
  else if (box && key === 'R') reorient(box, ROTATED);
  else if (box && key === 'M') reorient(box, FLIPPED);
  else if (box && (key === 'Delete' || key === 'Backspace')) fill(box, 0);
  else return;
  event.preventDefault();
}

function onCopyOrCut(event: ClipboardEvent): void {
  const box = shownSelection();
  // Copying selected text, such as a seed, takes priority over copying cells.
  if (!box || !isForTheWorld(event) || getSelection()?.toString()) return;
  event.preventDefault();
  void copy(box).then((isCopied) => isCopied && event.type === 'cut' && fill(box, 0));
}

function listen(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('keydown', onKey, { signal });
  for (const type of ['copy', 'cut'] as const) window.addEventListener(type, onCopyOrCut, { signal });
  return () => listening.abort();
}

/** On an open grid a selection may reach past the cells, and is shown whole. */
function outlined(box: Box): Box[] {
  const parts = status.value ? partsOf(surfaceOf(status.value), box) : [];
  return parts.length > 1 ? parts.map((part) => part.box) : [box];
}

function Outline({ box }: { readonly box: Box }): JSX.Element {
  const { scale } = camera.pose.value;
  const { x, y } = camera.toStage(box);
  return <rect class="life-selection" x={x} y={y} width={box.width * scale} height={box.height * scale} />;
}

/** Shows where the empty cells are, so that one can be aimed at. */
function Ruling(): JSX.Element | null {
  const { scale } = camera.pose.value;
  const { x, y } = camera.toStage({ x: 0, y: 0 });
  if (!status.value || scale < LEAST_RULED_PIXELS) return null;
  const open = openAxes(status.value.params.edges);
  return (
    <>
      <pattern id="life-ruling" patternUnits="userSpaceOnUse" x={x} y={y} width={scale} height={scale}>
        <path d={`M0 0H${scale}v1H1V${scale}H0z`} />
      </pattern>
      <rect
        fill="url(#life-ruling)"
        x={open.x ? 0 : x}
        y={open.y ? 0 : y}
        width={open.x ? '100%' : status.value.width * scale}
        height={open.y ? '100%' : status.value.height * scale}
      />
    </>
  );
}

export function LifeOverlay(): JSX.Element | null {
  useEffect(() => {
    selection.value = null;
    loadAppearance();
    if (kind.peek()?.presets.find(({ name }) => name === info.peek()?.preset)?.startsPaused) tool.value = DRAW;
    return listen();
  }, []);
  useEffect(followUndo, []);
  // At the start a world may be announced twice, and an answer that comes across the two is dropped.
  useEffect(() => void loadLibrary(), [info.value]);
  if (tool.value === null) return null;
  const box = shownSelection();
  return (
    <svg class="tool-preview" aria-hidden="true">
      <Ruling />
      {box && outlined(onGrid(box)).map((part) => <Outline key={`${part.x} ${part.y}`} box={part} />)}
    </svg>
  );
}
