import {
  Crown,
  Footprints,
  Hand,
  Leaf,
  type LucideIcon,
  Skull,
  Sparkles,
  StickyNote,
  Swords,
  TrendingDown,
  Wheat,
} from 'lucide-preact';

const ICONS: ReadonlyMap<string, LucideIcon> = new Map([
  ['hunters', Swords],
  ['scavengers', Wheat],
  ['organs', Leaf],
  ['wanderers', Footprints],
  ['takeover', Crown],
  ['crash', TrendingDown],
  ['fall', Skull],
  ['ending', Skull],
  ['edit', Hand],
  ['note', StickyNote],
]);

export const iconOfEntry = (kind: string): LucideIcon => ICONS.get(kind) ?? Sparkles;

/** The class that colours it. */
export const toneOfEntry = (kind: string): string => (kind === 'edit' || kind === 'note' ? kind : 'event');
