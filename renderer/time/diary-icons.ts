import { Crown, Hand, type LucideIcon, Skull, Sparkles, StickyNote, TrendingDown } from 'lucide-preact';
import { info } from '../state.ts';
import { viewOf } from '../worlds/registry.ts';

const ICONS: ReadonlyMap<string, LucideIcon> = new Map([
  ['takeover', Crown],
  ['crash', TrendingDown],
  ['fall', Skull],
  ['ending', Skull],
  ['edit', Hand],
  ['note', StickyNote],
]);

export function iconOfEntry(kind: string): LucideIcon {
  const own = info.value ? viewOf(info.value.world).eventIcons?.get(kind) : undefined;
  return own ?? ICONS.get(kind) ?? Sparkles;
}

/** The class that colours it. */
export const toneOfEntry = (kind: string): string => (kind === 'edit' || kind === 'note' ? kind : 'event');
