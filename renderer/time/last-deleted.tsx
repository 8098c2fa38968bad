import type { JSX } from 'preact';
import type { Item } from '../../sim/host/time/messages.ts';
import { ask } from '../connection.ts';
import { UndoOffer } from '../ui/undo-offer.tsx';
import { useHistory } from './history.ts';

/** Offers to bring back the last thing of these kinds that was deleted, whatever has been done since. */
export function LastDeleted({ kinds }: { readonly kinds: readonly Item['kind'][] }): JSX.Element | null {
  const item = useHistory()?.trash.findLast(({ kind }) => kinds.includes(kind));
  if (!item) return null;
  const { kind, id } = item;
  return <UndoOffer key={`${kind} ${id}`} text={`${item.text}.`} onUndo={() => ask('restoreItem', { kind, id })} />;
}
