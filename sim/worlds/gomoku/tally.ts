// How the person's games have ended. No rule reads it.
import type { ByteReader, ByteWriter } from '../../core/bytes.ts';
import { type Game, kindOfOpponent, OPPONENT_KINDS, type Results, type Tally } from './messages.ts';
import { outcomeOf } from './rules.ts';

const tallyOf = (resultsOf: () => Results): Tally =>
  Object.fromEntries(OPPONENT_KINDS.map((kind) => [kind, resultsOf()])) as Tally;

export const NO_GAMES: Tally = tallyOf(() => ({ wins: 0, draws: 0, losses: 0 }));

/** A game that is not over counts for nothing. */
export function tallyWith(tally: Tally, { moves, opponent, colour }: Game, side: number): Tally {
  const winner = outcomeOf(moves, side)?.winner;
  if (!winner) return tally;
  const kind = kindOfOpponent(opponent);
  const result = winner === 'draw' ? 'draws' : winner === (kind === 'person' ? 'black' : colour) ? 'wins' : 'losses';
  return { ...tally, [kind]: { ...tally[kind], [result]: tally[kind][result] + 1 } };
}

export function writeTally(out: ByteWriter, tally: Tally): void {
  for (const { wins, draws, losses } of OPPONENT_KINDS.map((kind) => tally[kind]))
    for (const count of [wins, draws, losses]) out.u32(count);
}

export const readTally = (from: ByteReader): Tally =>
  tallyOf(() => ({ wins: from.u32(), draws: from.u32(), losses: from.u32() }));
