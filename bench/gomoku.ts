import { createWorld } from '../sim/core/setup.ts';
import type { Stats } from '../sim/core/world.ts';
import { Arena } from '../sim/worlds/gomoku/arena.ts';
import { CLASSIC } from '../sim/worlds/gomoku/classic.ts';
import { gomoku } from '../sim/worlds/gomoku/index.ts';
import { plainGame } from '../sim/worlds/gomoku/reference.ts';
import { SHAPES } from '../sim/worlds/gomoku/shapes.ts';
import { ROLES, statOf, type Table } from '../sim/worlds/gomoku/table.ts';
import { measuringFixtures, shareAgainstClassic } from '../sim/worlds/gomoku/yardstick.ts';
import { type Benchmarks, interleaved, ratio, report, secondsFor, spread } from './support.ts';

const SEEDS = 10;
const GENERATIONS = 40;
const FRESH_SETS = 10;
const ROUNDS = 5;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const championIn = (stats: Stats): Table =>
  Uint8Array.from(ROLES.flatMap((role) => SHAPES.map(({ name }) => stats[statOf(role, name)])));

/** The best of 40 noisy scores is biased upwards, so the last champion is also measured on unseen openings. */
function learning(): void {
  const arena = new Arena(gomoku.defaultSize.width);
  const fresh = Array.from({ length: FRESH_SETS }, (_, set) => measuringFixtures(1000 + set, arena.side)).flat();
  const rows = Array.from({ length: SEEDS }, (_, index) => {
    const world = createWorld({ kind: gomoku }, { seed: index + 1 }, 1);
    const scores: number[] = [];
    const seconds = secondsFor(() => {
      while (scores.length < GENERATIONS) {
        world.step();
        scores.push(world.stats().championScore);
      }
    });
    const last = shareAgainstClassic(arena, championIn(world.stats()), fresh);
    const shares = [scores[0], scores[9], Math.max(...scores), scores[GENERATIONS - 1], last].map(percent);
    return [
      String(index + 1),
      String(scores.findIndex((score) => score >= 0.5) + 1 || 'none'),
      ...shares,
      seconds.toFixed(1),
    ];
  });
  report([
    ['seed', 'first at half', 'generation 1', '10', 'best', '40', `40 in ${fresh.length} more games`, 'seconds'],
    ...rows,
  ]);
}

function playing(): void {
  const arena = new Arena(19);
  const starts = measuringFixtures(1, arena.side).slice(0, 4);
  const games = starts.map((start) => arena.playOut(CLASSIC, CLASSIC, start));
  const microsecondsEach = (count: number, action: () => unknown) => (): number => (1e6 * secondsFor(action)) / count;
  const moves = games.flat().length;
  const repeats = 200;
  const many = Array(repeats).fill(starts).flat();
  const longest = games.toSorted((a, b) => b.length - a.length)[0].slice(0, -1);
  const [plain, tuned, reply] = interleaved(ROUNDS, [
    microsecondsEach(moves, () => starts.map((start) => plainGame(CLASSIC, CLASSIC, start, arena.side))),
    microsecondsEach(moves * repeats, () => arena.playAll([CLASSIC, CLASSIC], many)),
    microsecondsEach(many.length, () => many.map(() => arena.reply(CLASSIC, longest, 0))),
  ]);
  report([
    ['19 × 19', 'µs', ''],
    ['a move, by the reference', spread(plain, 0), ratio(plain, tuned)],
    ['a move, by the kernel', spread(tuned, 2), ''],
    [`a reply, with ${longest.length} stones set up first`, spread(reply, 0), ''],
  ]);
}

export const gomokuBenchmarks: Benchmarks = { gomoku: playing, champions: learning };
