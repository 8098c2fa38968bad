// What only a working copy needs is left out of a saved file.
import { deletePiece, loosePieces } from './snapshot-writer.ts';
import { emptyTrash, trashOf } from './trash.ts';
import type { WorldFile } from './world-file.ts';

export const isTidy = (file: WorldFile): boolean => trashOf(file).length + loosePieces(file.db, []).length === 0;

/** Call it within a transaction. */
export function tidyCopy(copy: WorldFile): void {
  if (isTidy(copy)) return;
  deletePiece(copy.db, loosePieces(copy.db, []).flat());
  emptyTrash(copy);
}
