// The colours of the things in a dish or a glimpse.
import type { CellLook } from '../../sim/genetics/messages.ts';
import { geneticKind } from './conditions.ts';

const COLOURS: Readonly<Record<string, string>> = { head: '#6fdcc0', food: '#8c8260', wall: '#566072' };

export function colourOf({ shape, trade }: CellLook): string {
  const { organRoles, tradeColours = {} } = geneticKind.peek().genetics;
  return tradeColours[trade ?? ''] ?? COLOURS[shape] ?? organRoles[shape]?.colour;
}
