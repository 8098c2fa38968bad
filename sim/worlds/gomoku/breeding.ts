// Makes the score tables: random ones at first, and then from the winners of the last generation.
import { oddsOf, streamAt, streamOf } from '../../core/random.ts';
import { type Dice, diceOf, Purpose } from './chance.ts';
import type { GomokuParams, GomokuSetup } from './params.ts';
import { TABLE_LENGTH, type Table, TOP_SCORE } from './table.ts';
import { type Player, ranked } from './tournament.ts';

const comesUp = (dice: Dice, chance: number): boolean => dice(oddsOf(1)) < oddsOf(chance);
const inRange = (score: number): number => Math.max(0, Math.min(TOP_SCORE, score));

export function randomTable({ seed, tick }: GomokuSetup, player: number): Table {
  const dice = diceOf(streamAt(streamOf(seed, tick, Purpose.founding), player));
  return new Uint8Array(TABLE_LENGTH).map(() => dice(TOP_SCORE + 1));
}

/** Anywhere between the two, or a little beyond either. So children vary as much as their parents disagree. */
function crossed(one: number, other: number, dice: Dice): number {
  const gap = Math.abs(one - other);
  const beyond = Math.round(gap / 4);
  return inRange(Math.min(one, other) - beyond + dice(gap + 2 * beyond + 1));
}

function mutated(score: number, dice: Dice, { mutationRate, mutationStep }: GomokuParams): number {
  if (!comesUp(dice, mutationRate)) return score;
  const step = 1 + Math.min(dice(mutationStep), dice(mutationStep));
  return inRange(dice(2) === 0 ? score - step : score + step);
}

/** The tables of the generation `tick`. */
export function breed({ seed, tick, params }: GomokuSetup, players: readonly Player[]): Table[] {
  const parents = ranked(players).slice(0, Math.max(1, Math.round(params.breeders * players.length)));
  const stream = streamOf(seed, tick, Purpose.breeding);
  return players.map((_, child) => {
    const dice = diceOf(streamAt(stream, child));
    const mother = parents[dice(parents.length)].table;
    const father = comesUp(dice, params.crossoverRate) ? parents[dice(parents.length)].table : mother;
    return mother.map((score, gene) => mutated(crossed(score, father[gene], dice), dice, params));
  });
}
