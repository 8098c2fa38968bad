import { BrickWall, Bug, Eraser, type LucideIcon, Skull, SlidersHorizontal, Sun, Waves } from 'lucide-preact';
import type { Change } from '../../sim/core/changes/messages.ts';
import { STRIKES, strikeOf } from './strikes.ts';

export function iconOfChange(change: Change): LucideIcon {
  const { kill, release, ground, wall } = change;
  const strike = strikeOf(change);
  if (strike) return STRIKES[strike].icon;
  if (wall) return wall.on === false ? Eraser : wall.water ? Waves : BrickWall;
  return kill ? Skull : release ? Bug : ground ? Sun : SlidersHorizontal;
}

/** The classes that colour it. */
export const toneOfChange = (change: Change): string => `change-tone ${strikeOf(change) ?? ''}`;
