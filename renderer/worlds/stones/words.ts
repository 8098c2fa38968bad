// Rules of thumb in words.
import { type CellCondition, type RuleOfThumb, type SimpleRule, WISHES } from '../../../sim/worlds/stones/messages.ts';

/** By cell of the near view. */
export const PLACES: readonly string[] = [
  'at its upper left',
  'above it',
  'at its upper right',
  'on its left',
  'on its right',
  'at its lower left',
  'below it',
  'at its lower right',
];

const inWords = ({ cell, isTaken }: CellCondition): string => `${isTaken ? 'a' : 'no'} stone ${PLACES[cell]}`;

export function sentenceOf({ cell, ifTaken, otherwise, exception }: SimpleRule & Partial<RuleOfThumb>): string {
  const rule =
    cell === null
      ? `It mostly steps ${WISHES[otherwise]}.`
      : `With ${inWords({ cell, isTaken: true })}, it steps ${WISHES[ifTaken]}. Otherwise it steps ${WISHES[otherwise]}.`;
  if (!exception) return rule;
  return `${rule} But with ${exception.conditions.map(inWords).join(' and ')}, it steps ${WISHES[exception.wish]}.`;
}

/** For a chart's key. */
export const labelOf = ({ cell, ifTaken, otherwise }: SimpleRule): string =>
  cell === null
    ? `Mostly ${WISHES[otherwise]}`
    : `Stone ${PLACES[cell].replace(/ its?\b/, '')}: ${WISHES[ifTaken]}, else ${WISHES[otherwise]}`;
