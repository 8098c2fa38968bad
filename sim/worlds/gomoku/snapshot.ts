// The stored form, one chunk: the layout's version, the best score so far, the players, the person's game,
// and from layout 2 on the tally.
import { ByteReader, ByteWriter, checkPossible, nextChunk } from '../../core/bytes.ts';
import { COLOURS, type Game, kindOfOpponent, OPPONENT_KINDS, type Opponent, type Tally } from './messages.ts';
import { type GomokuSetup, MOST_GAMES_EACH } from './params.ts';
import { checkMoves, pointOf } from './rules.ts';
import { listed, TABLE_LENGTH, type Table, TOP_SCORE, tableOf } from './table.ts';
import { NO_GAMES, readTally, writeTally } from './tally.ts';
import type { Player } from './tournament.ts';

export const SNAPSHOT_LAYOUT = 2;

export interface State {
  readonly players: readonly Player[];
  readonly game: Game;
  /** The highest `championScore` so far. Only the diary reads it. */
  readonly record: number;
  /** Of the games before this one, whose end can still be taken back. */
  readonly tally: Tally;
}

/** All that the future depends on, which is also what the digest takes in. */
export function stateBytes({ players, game: { moves, opponent, colour } }: State): Uint8Array {
  const out = new ByteWriter();
  for (const { table, wins, draws, losses } of players) {
    out.bytes(table);
    for (const count of [wins, draws, losses]) out.u16(count);
  }
  out.u8(COLOURS.indexOf(colour));
  out.u8(OPPONENT_KINDS.indexOf(kindOfOpponent(opponent)));
  if (typeof opponent !== 'string') {
    out.u32(opponent.generation);
    out.bytes(tableOf(opponent));
  }
  out.u16(moves.length);
  for (const cell of moves) out.u16(cell);
  return out.take();
}

export function saveState(state: State): Uint8Array {
  const out = new ByteWriter();
  out.u8(SNAPSHOT_LAYOUT);
  out.f64(state.record);
  out.bytes(stateBytes(state));
  writeTally(out, state.tally);
  return out.take();
}

function readTable(from: ByteReader): Table {
  const table = new Uint8Array(from.bytes(TABLE_LENGTH));
  checkPossible(table.every((score) => score <= TOP_SCORE));
  return table;
}

function readPlayer(from: ByteReader): Player {
  const table = readTable(from);
  const wins = from.u16();
  const draws = from.u16();
  const losses = from.u16();
  checkPossible(Math.max(wins, draws, losses) <= MOST_GAMES_EACH);
  return { table, wins, draws, losses };
}

function isLegal(moves: readonly number[], side: number): boolean {
  try {
    checkMoves(
      moves.map((cell) => pointOf(cell, side)),
      side,
    );
    return true;
  } catch {
    return false;
  }
}

function readGame(from: ByteReader, side: number): Game {
  const colour = COLOURS[from.u8()];
  const kind = OPPONENT_KINDS[from.u8()];
  checkPossible(colour !== undefined && kind !== undefined);
  const opponent: Opponent = kind === 'champion' ? { generation: from.u32(), ...listed(readTable(from)) } : kind;
  const moves = Array.from({ length: from.u16() }, () => from.u16());
  checkPossible(isLegal(moves, side));
  return { moves, opponent, colour };
}

export function restoreState({ width, params }: GomokuSetup, chunks: Iterator<Uint8Array>, layout: number): State {
  const from = new ByteReader(nextChunk(chunks));
  checkPossible(from.u8() === layout);
  const record = from.f64();
  checkPossible(record >= 0 && record <= 1);
  const players = Array.from({ length: params.population }, () => readPlayer(from));
  const game = readGame(from, width);
  return { record, players, game, tally: layout > 1 ? readTally(from) : NO_GAMES };
}
