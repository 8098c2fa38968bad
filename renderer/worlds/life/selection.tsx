// A box of cells, and what can be done with it.

import { Copy, Dices, Save, SquareDashed, Stamp, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Box, clippedTo, type LifeAction } from '../../../sim/worlds/life/messages.ts';
import { ask, showFailure } from '../../connection.ts';
import { figure } from '../../format.ts';
import { notify } from '../../notices.ts';
import { boxPath, boxSpanning } from '../../stage/boxes.ts';
import { status, tool } from '../../state.ts';
import { Button } from '../../ui/buttons.tsx';
import { putOnClipboard } from '../../ui/clipboard.ts';
import type { Tool } from '../world-view.ts';
import { hold } from './stamps.tsx';
import { fromOrigin, query, SELECT, selection } from './state.ts';

/** For a world that began empty. */
const USUAL_DENSITY = 0.5;

function select(box: Box): void {
  const part = status.value && clippedTo(status.value, box);
  selection.value = part && fromOrigin(part);
}

export function selectAll(): void {
  if (!status.value) return;
  tool.value = SELECT;
  select({ x: 0, y: 0, width: status.value.width, height: status.value.height });
}

let fills = 0;

export function fill(box: Box, density: number): void {
  const action: LifeAction = { type: 'fill', density, salt: fills++ & 0xffff, ...box };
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
    if (cells.length > 1) select(boxSpanning(cells));
    else selection.value = null;
    return null;
  },
  outline: (cells) => boxPath(boxSpanning(cells)),
  Options: SelectionOptions,
};
