import type { ChosenFile, FileType, FileWish } from '../../main/bridge.ts';
import { status } from '../state.ts';

export const PNG: FileType = { name: 'PNG picture', extensions: ['png'] };

/** Named after the open world and `what`. */
export const toSave = (type: FileType, what: string): FileWish => ({
  to: 'save',
  type,
  name: `${status.peek()?.title ?? 'Vivarium'}, ${what}`,
});

/** For a dialog's action. Where the user backs out it fails with nothing to say, so that the dialog stays. */
export async function chooseOrStay(wish: FileWish): Promise<ChosenFile> {
  const file = await window.desktop.choose(wish);
  if (!file) throw new Error('');
  return file;
}
