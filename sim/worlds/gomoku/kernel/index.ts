// AssemblyScript: a board that keeps what each cell is worth to each player, and whole games on it.
import { mix } from '../../../core/kernel/random';
import { WEYL_STEP } from '../../../core/random-constants';
import * as L from '../layout';

const FIVE = 0;
/** A worth is at most 2³⁰, so with this added it stays below 0. */
const TAKEN = i32.MIN_VALUE;

let board: i32 = 0;

export function attach(thread: i32): void {
  board = L.MEMORY.BOARDS + thread * L.BOARD.BYTES;
}

/** An empty board, for the players with these tables. */
export function begin(black: i32, white: i32): void {
  memory.copy(board, L.MEMORY.EMPTY_BOARD, L.BOARD.PLAYERS);
  store<i32>(board, black, L.BOARD.PLAYERS);
  store<i32>(board, white, L.BOARD.PLAYERS + 4);
}

// @inline
function weigh(table: i32, made: i32, denied: i32): i32 {
  return load<i32>(table + (made << 2), L.TABLE.ATTACK) + load<i32>(table + (denied << 2), L.TABLE.DEFENCE);
}

// @inline
function addTo(address: i32, amount: i32): void {
  store<i32>(address, load<i32>(address) + amount);
}

/** One line of a spot has a new stone on it. */
// @inline
function notice(spot: i32, direction: i32, bit: i32, black: i32, white: i32): void {
  const address = board + (spot << 3) + (direction << 1);
  const line: i32 = load<u16>(address, L.BOARD.LINES);
  store<u16>(address, line | bit, L.BOARD.LINES);
  const was: i32 = load<u8>(line, L.MEMORY.LINE_SHAPES);
  const now: i32 = load<u8>(line | bit, L.MEMORY.LINE_SHAPES);
  const worth = board + L.BOARD.BLACK_WORTH + (spot << 2);
  addTo(worth, weigh(black, now & 15, now >> 4) - weigh(black, was & 15, was >> 4));
  addTo(worth + L.WORTH_BYTES, weigh(white, now >> 4, now & 15) - weigh(white, was >> 4, was & 15));
}

/** Puts the next stone, and returns whether it wins. Only the 32 spots on its four lines are touched. */
export function put(spot: i32): bool {
  const colour = load<i32>(board, L.BOARD.STONES) & 1;
  const stride = load<i32>(L.MEMORY.STRIDE);
  const black = load<i32>(board, L.BOARD.PLAYERS);
  const white = load<i32>(board, L.BOARD.PLAYERS + 4);
  const lowestBit = 1 << (colour << 3);
  let wins = false;
  for (let direction = 0; direction < 4; direction++) {
    const step = direction === 0 ? 1 : stride + direction - 2;
    const shapes: i32 = load<u8>(
      load<u16>(board + (spot << 3) + (direction << 1), L.BOARD.LINES),
      L.MEMORY.LINE_SHAPES,
    );
    if (((shapes >> (colour << 2)) & 15) === FIVE) wins = true;
    for (let away = 1; away <= L.REACH; away++) {
      notice(spot + away * step, direction, lowestBit << (L.REACH - away), black, white);
      notice(spot - away * step, direction, lowestBit << (L.REACH - 1 + away), black, white);
    }
  }
  addTo(board + L.BOARD.BLACK_WORTH + (spot << 2), TAKEN);
  addTo(board + L.BOARD.WHITE_WORTH + (spot << 2), TAKEN);
  addTo(board + L.BOARD.STONES, 1);
  return wins;
}

/** The best spot for the side to move. The board must not be full. */
export function choose(tieKey: i32): i32 {
  const stones = load<i32>(board, L.BOARD.STONES);
  if (stones === 0) return load<i32>(L.MEMORY.CENTRE_SPOT);
  const worth = board + L.BOARD.BLACK_WORTH + (stones & 1) * L.WORTH_BYTES;
  const first = load<i32>(L.MEMORY.FIRST_SPOT);
  const end = load<i32>(L.MEMORY.END_SPOT);
  let best = i32x4.splat(0);
  for (let spot = first; spot < end; spot += 4) best = i32x4.max_s(best, v128.load(worth + (spot << 2)));
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 1, 0, 3, 2));
  let ties = 0;
  for (let spot = first; spot < end; spot += 4) {
    for (let lanes = i32x4.bitmask(i32x4.eq(best, v128.load(worth + (spot << 2)))); lanes; lanes &= lanes - 1)
      store<u16>(board + (ties++ << 1), spot + ctz(lanes), L.BOARD.TIES);
  }
  const chosen = mix((tieKey + stones * WEYL_STEP) as u32) % (ties as u32);
  return load<u16>(board + (chosen << 1), L.BOARD.TIES);
}

function play(game: i32): i32 {
  begin(load<i32>(game, L.GAME.BLACK_TABLE), load<i32>(game, L.GAME.WHITE_TABLE));
  for (let stone = 0; stone < L.OPENING_STONES; stone++) put(load<i32>(game + (stone << 2), L.GAME.OPENING));
  for (let stone = L.OPENING_STONES; stone < load<i32>(L.MEMORY.CELLS); stone++) {
    if (put(choose(load<i32>(game, L.GAME.TIE_KEY)))) return stone & 1 ? 0 : 2;
  }
  return 1;
}

export function runTask(_job: i32, first: i32, count: i32): void {
  for (let index = first; index < first + count; index++) {
    const game = L.MEMORY.GAMES + index * L.GAME.BYTES;
    store<i32>(game, play(game), L.GAME.RESULT);
  }
}
