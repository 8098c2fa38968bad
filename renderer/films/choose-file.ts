import type { ChosenFile, FileRequest, FileType } from '../../main/bridge.ts';
import { status } from '../state.ts';

export const CSV: FileType = { name: 'Table', extensions: ['csv'] };
export const PNG: FileType = { name: 'PNG picture', extensions: ['png'] };

/** Named after the open world and `what`. */
export const toSave = (type: FileType, what: string): FileRequest => ({
  to: 'save',
  type,
  name: `${status.peek()?.title ?? 'Vivarium'}, ${what}`,
});

/** For a dialog's action. On cancel it rejects with an empty message, which keeps the dialog open. */
export async function chooseOrStay(request: FileRequest): Promise<ChosenFile> {
  const file = await window.desktop.choose(request);
  if (!file) throw new Error('');
  return file;
}
