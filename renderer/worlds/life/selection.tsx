// A box of cells, and what can be done with it.

import {
  Copy,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  RotateCw,
  Save,
  SquareDashed,
  Stamp,
  Trash2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Point } from '../../../sim/host/messages.ts';
import {
  type Box,
  clippedTo,
  type LifeAction,
  moveText,
  type Orientation,
  openAxes,
  partsOf,
  stamped,
  surfaceOf,
} from '../../../sim/worlds/life/messages.ts';
import { ask, showFailure } from '../../connection.ts';
import { figure } from '../../format.ts';
import { notify } from '../../notices.ts';
import { boxPath, boxSpanning } from '../../stage/boxes.ts';
import { status, tool } from '../../state.ts';
import { Button } from '../../ui/buttons.tsx';
import { putOnClipboard } from '../../ui/clipboard.ts';
import type { Tool } from '../world-view.ts';
import { hold } from './stamps.tsx';
import { fromOrigin, onGrid, query, SELECT, selection, UPRIGHT } from './state.ts';

/** For a world that began empty. */
const USUAL_DENSITY = 0.5;

export const ROTATED: Orientation = { flipped: false, turns: 1 };
export const FLIPPED: Orientation = { flipped: true, turns: 0 };
const UPSIDE_DOWN: Orientation = { flipped: true, turns: 2 };

function select(box: Box): void {
  if (!status.value) return;
  const open = openAxes(status.value.params.edges);
  const part = open.x && open.y ? box : clippedTo(status.value, box);
  selection.value = part && fromOrigin(part);
}

/** A box on the grid, and again at each place where some of it comes in round a joined edge. */
function placesOf(box: Box): Box[] {
  const parts = status.value ? partsOf(surfaceOf(status.value), box) : [];
  return parts.length === 0
    ? [box]
    : parts.map(({ box: { x, y }, offset }) => ({ ...box, x: x - offset.x, y: y - offset.y }));
}

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + (width >> 1), y: y + (height >> 1) });

/** The boxes before and after each move, by its text. */
const moves = new Map<string | null, { readonly from: Box; readonly to: Box }>();

/** Keeps the selection round its cells through Undo and Redo. Returns what ends that. */
export function followUndo(): () => void {
  moves.clear();
  let last = status.peek();
  return status.subscribe((now) => {
    if (now && last && (now.undo !== last.undo || now.redo !== last.redo)) {
      const isRedone = now.undo !== null && now.undo === last.redo;
      const box = isRedone ? moves.get(now.undo)?.to : now.redo !== last.redo && moves.get(now.redo)?.from;
      if (box) selection.value = box;
    }
    last = now;
  });
}

/** The selection goes with its cells at once, so that a second key builds on the first, and returns if that is refused. */
function move(box: Box, to: Point, orientation: Orientation): void {
  const action: LifeAction = { type: 'move', ...box, to, ...orientation };
  selection.value = stamped({ ...box, x: 0, y: 0 }, box, to, orientation);
  moves.set(moveText(action), { from: box, to: selection.value });
  void ask('act', { action }).then((reply) => {
    if (reply === undefined) selection.value = box;
  });
}

export const reorient = (box: Box, orientation: Orientation): void => move(box, middleOf(box), orientation);

/** Where a drag that began within the selection has taken it, on the grid. Null for any other drag. */
function draggedBox(cells: readonly Point[]): Box | null {
  if (!selection.value || cells.length < 2) return null;
  const from = cells[0];
  const to = cells[cells.length - 1];
  const box = placesOf(onGrid(selection.value)).find((place) =>
    clippedTo(place, { x: from.x - place.x, y: from.y - place.y, width: 1, height: 1 }),
  );
  return box ? { ...box, x: box.x + to.x - from.x, y: box.y + to.y - from.y } : null;
}

export function selectAll(): void {
  if (!status.value) return;
  tool.value = SELECT;
  select({ x: 0, y: 0, width: status.value.width, height: status.value.height });
}

let fills = 0;

export function fill(box: Box, density: number): void {
  const action: LifeAction = { type: 'fill', density, salt: fills++ & 0xffff, wraps: true, ...box };
  void ask('act', { action });
}

/** Returns whether it is on the clipboard. */
export async function copy(box: Box): Promise<boolean> {
  const text = await query('copy', { box });
  if (text === undefined) return false;
  const isDone = putOnClipboard(text);
  if (isDone) notify({ tone: 'info', text: 'Copied the selection as RLE.' });
  else notify({ tone: 'error', text: 'The clipboard did not take the pattern. Save it as a file instead.' });
  return isDone;
}

async function pickUp(box: Box): Promise<void> {
  const text = await query('copy', { box });
  const read = text && (await query('stampOfText', { text }));
  if (read) hold({ ...read, name: 'The selection', text: `#N The selection\n${text}` });
}

/** With no box, the whole grid. */
export async function save(box: Box | null): Promise<void> {
  const type = { name: 'Life pattern', extensions: ['rle'] };
  const file = await window.desktop.choose({ to: 'save', type, name: status.value?.title ?? 'Pattern' });
  if (file && (await ask('savePattern', { ticket: file.ticket, box })) !== undefined) {
    notify({ tone: 'info', text: `Exported ${file.name}.` });
  }
}

function SelectionOptions(): JSX.Element {
  const box = selection.value;
  if (!box) {
    return (
      <>
        <p class="help">Drag a box round some cells.</p>
        <Button text="Select all" look="outlined" onClick={selectAll} />
      </>
    );
  }
  const fillAtRandom = (): void => fill(box, Number(status.value?.params.density) || USUAL_DENSITY);
  return (
    <>
      <b>
        {figure(box.width)} × {figure(box.height)} cells
      </b>
      <p class="help">Drag the box to move its cells.</p>
      <div class="actions">
        <Button icon={RotateCw} hint="Rotate (R)" look="outlined" onClick={() => reorient(box, ROTATED)} />
        <Button
          icon={FlipVertical2}
          hint="Flip left for right (M)"
          look="outlined"
          onClick={() => reorient(box, FLIPPED)}
        />
        <Button
          icon={FlipHorizontal2}
          hint="Flip top for bottom"
          look="outlined"
          onClick={() => reorient(box, UPSIDE_DOWN)}
        />
      </div>
      <Button icon={Copy} text="Copy as RLE" look="outlined" onClick={() => void copy(box)} />
      <div class="actions">
        <Button icon={Stamp} hint="Use as a stamp" look="outlined" onClick={() => void pickUp(box)} />
        <Button icon={Save} hint="Save as RLE…" look="outlined" onClick={() => save(box).catch(showFailure)} />
        <Button icon={Dices} hint="Fill at random" look="outlined" onClick={fillAtRandom} />
        <Button icon={Trash2} hint="Clear (Delete)" look="outlined" onClick={() => fill(box, 0)} />
      </div>
    </>
  );
}

export const selectTool: Tool<never> = {
  label: 'Select',
  icon: SquareDashed,
  strokes: true,
  actionFor(cells): null {
    const dragged = draggedBox(cells);
    if (dragged && selection.value) move(selection.value, middleOf(fromOrigin(dragged)), UPRIGHT);
    else if (cells.length > 1) select(boxSpanning(cells));
    else selection.value = null;
    return null;
  },
  outline: (cells) => boxPath(draggedBox(cells) ?? boxSpanning(cells)),
  Options: SelectionOptions,
};
