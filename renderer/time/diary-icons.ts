import {
  CalendarCheck,
  Crown,
  Hand,
  Hourglass,
  type LucideIcon,
  Skull,
  Sparkles,
  StickyNote,
  TrendingDown,
} from 'lucide-preact';
import { STRIKES } from '../calendar/strikes.ts';
import { info } from '../state.ts';
import { viewOf } from '../worlds/registry.ts';

const ICONS: ReadonlyMap<string, LucideIcon> = new Map([
  ['era', Hourglass],
  ['takeover', Crown],
  ['crash', TrendingDown],
  ['fall', Skull],
  ['ending', Skull],
  ['edit', Hand],
  ['note', StickyNote],
  ['planned', CalendarCheck],
  ...Object.entries(STRIKES).map(([name, { icon }]) => [name, icon] as const),
]);

export function iconOfEntry(kind: string): LucideIcon {
  const own = info.value ? viewOf(info.value.world).eventIcons?.get(kind) : undefined;
  return own ?? ICONS.get(kind) ?? Sparkles;
}

/** The class that colours it. */
export function toneOfEntry(kind: string): string {
  if (Object.hasOwn(STRIKES, kind)) return `change-tone ${kind}`;
  return kind === 'edit' || kind === 'note' ? kind : 'event';
}
