// Over the stage: the selection's outline. For as long as it is there, the keys and the clipboard act on the world.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Box } from '../../../sim/worlds/life/messages.ts';
import { showFailure } from '../../connection.ts';
import { camera } from '../../stage/camera.ts';
import { dialog, tool } from '../../state.ts';
import { copy, fill, selectAll } from './selection.tsx';
import { holdText, loadLibrary, mirror, turn } from './stamps.tsx';
import { onGrid, SELECT, STAMP, selection } from './state.ts';

const isForUs = ({ target }: Event): boolean =>
  dialog.peek() === null && !(target instanceof Element && target.closest('input[type=text], textarea, select'));

const shownSelection = (): Box | null => (tool.value === SELECT ? selection.value : null);

function onKey(event: KeyboardEvent): void {
  if (!isForUs(event) || event.altKey) return;
  const [key, box] = [(event.ctrlKey || event.metaKey ? 'Ctrl+' : '') + event.key.toUpperCase(), shownSelection()];
  if (key === 'Ctrl+A') selectAll();
  else if (key === 'R' && tool.value === STAMP) turn();
  else if (key === 'M' && tool.value === STAMP) mirror();
  else if (box && (key === 'DELETE' || key === 'BACKSPACE')) fill(box, 0);
  else return;
  event.preventDefault();
}

function onCopyOrCut(event: ClipboardEvent): void {
  const box = shownSelection();
  // Selected text, such as a seed, goes first.
  if (!box || !isForUs(event) || getSelection()?.toString()) return;
  event.preventDefault();
  void copy(box).then((isCopied) => isCopied && event.type === 'cut' && fill(box, 0));
}

function onText(event: Event, data: DataTransfer | null): void {
  const text = data?.getData('text/plain');
  if (!text?.trim() || !isForUs(event) || data?.types.includes('Files')) return;
  event.preventDefault();
  void holdText(text);
}

function listen(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('keydown', onKey, { signal });
  for (const type of ['copy', 'cut'] as const) window.addEventListener(type, onCopyOrCut, { signal });
  window.addEventListener('paste', (event) => onText(event, event.clipboardData), { signal });
  window.addEventListener('drop', (event) => onText(event, event.dataTransfer), { signal });
  window.addEventListener('dragover', (event) => isForUs(event) && event.preventDefault(), { signal });
  return () => listening.abort();
}

export function LifeOverlay(): JSX.Element | null {
  useEffect(() => {
    selection.value = null;
    loadLibrary().catch(showFailure);
    return listen();
  }, []);
  const box = shownSelection();
  if (!box) return null;
  const [{ scale }, { x, y }] = [camera.pose.value, camera.toStage(onGrid(box))];
  return (
    <svg class="tool-preview life-selection" aria-hidden="true">
      <rect x={x} y={y} width={box.width * scale} height={box.height * scale} />
    </svg>
  );
}
