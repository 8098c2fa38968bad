// @module-tag slow
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Arena } from '../../../sim/worlds/gomoku/arena.ts';
import { CLASSIC } from '../../../sim/worlds/gomoku/classic.ts';
import { plainGame, plainWorth, shapeOf } from '../../../sim/worlds/gomoku/reference.ts';
import { outcomeOf } from '../../../sim/worlds/gomoku/rules.ts';
import { lineShapes, SHAPES } from '../../../sim/worlds/gomoku/shapes.ts';
import { weightOf } from '../../../sim/worlds/gomoku/table.ts';
import { measuringFixtures } from '../../../sim/worlds/gomoku/yardstick.ts';
import { crowd, positionsOf, STEPS, scanForFives } from './support.ts';

const arenas = { 15: new Arena(15), 19: new Arena(19) };
const anyTable = fc.uint8Array({ min: 0, max: 100, minLength: 26, maxLength: 26 });

/** Black is to move. Whichever side has fewer stones gets some along the bottom and right edges, out of all reach. */
function movesOf(black, white, spare = [210, 215, 220, 224, 149, 74]) {
  const [own, other] = [black, white].map((points) => points.map(([x, y]) => y * 15 + x));
  const left = [...spare];
  while (own.length !== other.length) (own.length < other.length ? own : other).push(left.pop());
  return own.flatMap((cell, index) => [cell, other[index]]);
}

describe('shapes', () => {
  // * is the new stone, and | the edge of the board.
  it.each([
    ['xx*xx', 'five'],
    ['xxx*xx', 'five'],
    ['|*xxxxo', 'five'],
    ['.x*xx.', 'openFour'],
    ['x.x*x.x', 'gappedOpenFour'],
    ['ox*xx.', 'rushFour'],
    ['|x*xx.', 'rushFour'],
    ['x*.xx', 'gappedRushFour'],
    ['|*.xxxo', 'gappedRushFour'],
    ['.x*x.', 'openThree'],
    ['|.x*x..', 'openThree'],
    ['.x*.x.', 'jumpThree'],
    ['|.*.xx.o', 'jumpThree'],
    ['ox*x', 'sleepingThree'],
    ['|x*x', 'sleepingThree'],
    ['|.x*x.o', 'sleepingThree'],
    ['|x*.x', 'gappedSleepingThree'],
    ['x.*.x', 'gappedSleepingThree'],
    ['x*..x', 'gappedSleepingThree'],
    ['.*x.', 'openTwo'],
    ['.*.x.', 'gappedOpenTwo'],
    ['.*..x.', 'gappedOpenTwo'],
    ['o*x', 'sleepingTwo'],
    ['|*x', 'sleepingTwo'],
    ['|*.x', 'gappedSleepingTwo'],
    ['*...x', 'gappedSleepingTwo'],
    ['ox*xxo', null],
    ['|x*x.o', null],
    ['*', null],
  ])('%s is %s, in all eight directions, for attack and for defence', (line, name) => {
    const cells = [...line.replace('|', '')];
    const table = Uint8Array.from({ length: 26 }, (_, gene) => 4 * gene);
    for (const [dx, dy] of STEPS.flatMap(([x, y]) => [
      [x, y],
      [-x, -y],
    ])) {
      // A line that starts at the edge does so in just one of x and y.
      const edgeOf = (step) => (step > 0 ? 0 : 14);
      const start = line[0] !== '|' ? [7 - 3 * dx, 7 - 3 * dy] : dx ? [edgeOf(dx), 7 - 3 * dy] : [7, edgeOf(dy)];
      const where = (mark) =>
        cells.flatMap((cell, at) => (cell === mark ? [[start[0] + at * dx, start[1] + at * dy]] : []));
      const [[x, y]] = where('*');
      const spare = [0, 1, 2, 12, 13, 14, 210, 211, 212, 222, 223, 224].filter((cell) => {
        const across = Math.abs((cell % 15) - x);
        const down = Math.abs(Math.floor(cell / 15) - y);
        return across !== 0 && down !== 0 && across !== down;
      });
      const shape = SHAPES.findIndex((each) => each.name === name);
      for (const [role, moves] of [
        movesOf(where('x'), where('o'), spare),
        movesOf(where('o'), where('x'), spare),
      ].entries()) {
        // The other role's scores weigh too little to count.
        const only = table.map((_, gene) => (Math.floor(gene / 13) === role ? 16 + 4 * (gene % 13) : 0));
        const worth = arenas[15].worth(only, moves)[y * 15 + x];
        expect(worth & ~63).toBe(name ? weightOf(16 + 4 * shape) : 0);
      }
    }
  });

  it('names each of the 65,536 lines as the reference does, for both colours', () => {
    const wrong = [];
    lineShapes().forEach((both, key) => {
      for (const colour of [0, 1]) {
        const own = key >> (8 * colour);
        const other = key >> (8 - 8 * colour);
        const cells = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => ((other >> bit) & 1 ? 'o' : (own >> bit) & 1 ? 'x' : '.'));
        const line = cells.toSpliced(4, 0, 'x').join('');
        if ((SHAPES[(both >> (4 * colour)) & 15]?.name ?? null) !== shapeOf(line)) wrong.push(line);
      }
    });
    expect(wrong).toEqual([]);
  });
});

describe('the kernel', () => {
  it('keeps the scores that a fresh reading of the whole board gives', async () => {
    const property = fc.property(crowd, anyTable, fc.nat(), ({ side, moves }, table, cut) => {
      const position = moves.slice(0, cut % moves.length);
      expect([...arenas[side].worth(table, position)]).toEqual(
        plainWorth(table, position, side).map((each) => Math.max(0, each)),
      );
    });
    await fc.assert(property, { numRuns: 60 });
  });

  it('plays whole games as the reference does, and counts their points', async () => {
    const player = fc.oneof(anyTable, fc.constant(CLASSIC));
    const property = fc.property(fc.constantFrom(15, 19), player, player, fc.nat(), (side, black, white, seed) => {
      const [start] = measuringFixtures(seed, side);
      const moves = plainGame(black, white, start, side);
      expect(arenas[side].playOut(black, white, start)).toEqual(moves);
      expect(arenas[side].playAll([black, white], [start])).toEqual([
        { black: 2, white: 0 }[scanForFives(moves, side)[0]] ?? 1,
      ]);
    });
    await fc.assert(property, { numRuns: 6 });
  });
});

it('finds a win exactly when a scan of the whole board does', async () => {
  let wins = 0;
  const property = fc.property(crowd, ({ side, moves }) => {
    for (const position of positionsOf({ side, moves })) {
      const next = moves.slice(0, position.length + 1);
      const [winner] = scanForFives(next, side);
      expect(outcomeOf(next, side)?.winner).toBe(winner);
      if (winner) wins++;
    }
  });
  await fc.assert(property, { numRuns: 150 });
  expect(wins).toBeGreaterThan(50);
});

describe('the classic player', () => {
  it('always takes a win, and otherwise always stops a single five', async () => {
    const seen = { wins: 0, stops: 0 };
    const property = fc.property(crowd, fc.nat(), ({ side, moves }, tieKey) => {
      for (const position of positionsOf({ side, moves })) {
        const near = position.flatMap((stone) =>
          [1, side - 1, side, side + 1].flatMap((step) => [stone - step, stone + step]),
        );
        const free = [...new Set(near).difference(new Set(position))].filter((cell) => cell >= 0 && cell < side * side);
        const wins = free.filter((cell) => outcomeOf([...position, cell], side));
        const threats = free.filter((cell) => outcomeOf([...position, -1, cell], side));
        const reply = arenas[side].reply(CLASSIC, position, tieKey);
        expect(position).not.toContain(reply);
        if (wins.length > 0) expect(wins).toContain(reply);
        else if (threats.length === 1) expect(reply).toBe(threats[0]);
        seen.wins += Number(wins.length > 0);
        seen.stops += Number(wins.length === 0 && threats.length === 1);
      }
    });
    await fc.assert(property, { numRuns: 60 });
    expect(Math.min(seen.wins, seen.stops)).toBeGreaterThan(30);
  });

  const row = (y, ...xs) => xs.map((x) => [x, y]);
  it.each([
    ['opens in the middle', [], [], row(7, 7)],
    ['wins before it stops a five', row(2, 0, 1, 2, 3), row(8, 0, 1, 2, 3), row(2, 4)],
    ['stops a five before it makes an open four', row(2, 4, 5, 6), row(8, 0, 1, 3, 4), row(8, 2)],
    ['makes an open four before it stops one', row(2, 4, 5, 7), row(8, 4, 5, 6), row(2, 6)],
    ['stops an open three', row(2, 4, 5), row(8, 4, 5, 6), row(8, 3, 7)],
    ['stops a jump three in its gap', row(2, 4, 5), row(8, 4, 5, 7), row(8, 6)],
    ['makes its own three, with no gap, before it stops one', row(2, 4, 5), row(8, 4, 5), row(2, 3, 6)],
    ['makes its own four, with no gap, before it stops one', row(2, 0, 1, 2), row(8, 0, 1, 2), row(2, 3)],
    ['makes a double three', [...row(7, 5, 6), [7, 5], [7, 4]], row(1, 0, 1), row(7, 7)],
    [
      'stops a double three, even with a three of its own to make',
      row(1, 2, 3),
      [...row(7, 5, 6), [7, 5], [7, 4]],
      row(7, 7),
    ],
  ])('%s', (_, own, other, best) => {
    const replies = Array.from({ length: 20 }, (_, tieKey) => arenas[15].reply(CLASSIC, movesOf(own, other), tieKey));
    expect(best.map(([x, y]) => y * 15 + x)).toEqual(expect.arrayContaining(replies));
  });

  it('ranks a rush four with an open three, a sleeping three with an open two, and a gap just under', () => {
    for (const start of [0, 13]) {
      const score = Object.fromEntries(SHAPES.map(({ name }, shape) => [name, CLASSIC[start + shape]]));
      expect([score.rushFour, score.sleepingThree]).toEqual([score.openThree, score.openTwo]);
      for (let shape = 1; shape < 13; shape += 2) expect(CLASSIC[start + shape + 1]).toBe(CLASSIC[start + shape] - 1);
    }
  });
});
