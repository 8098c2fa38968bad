// Handles a pasted or dropped pattern. A Life world takes it as a stamp, and any other world is replaced by it.
import { call, showFailure } from '../../connection.ts';
import { dialog, info } from '../../state.ts';
import { holdText } from './stamps.tsx';

/** An RLE header or ending, or rows of plaintext. Other pasted text must not replace the open world. */
const SIGNS_OF_A_PATTERN = /^\s*(x\s*=\s*\d+[\s,]+y\s*=|#Life)|\$[\dbo]*o!|^\.*[O*][.O*]*\r?\n[.O*]+\r?$/im;
const SAMPLE_LENGTH = 5000;

/** Whether neither a dialog nor a field has its own use for an event. */
export const isForTheWorld = ({ target }: Event): boolean =>
  dialog.peek() === null && !(target instanceof Element && target.closest('input[type=text], textarea, select'));

function onText(event: Event, data: DataTransfer | null): void {
  const text = data?.getData('text/plain');
  if (!text?.trim() || !isForTheWorld(event) || data?.types.includes('Files')) return;
  event.preventDefault();
  if (info.peek()?.world === 'life') void holdText(text);
  else if (SIGNS_OF_A_PATTERN.test(text.slice(0, SAMPLE_LENGTH))) call('openPattern', { text }).catch(showFailure);
}

export function listenForPatterns(): void {
  window.addEventListener('paste', (event) => onText(event, event.clipboardData));
  window.addEventListener('drop', (event) => onText(event, event.dataTransfer));
  window.addEventListener('dragover', (event) => isForTheWorld(event) && event.preventDefault());
}
