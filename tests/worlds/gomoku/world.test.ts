// @module-tag slow
import { describe, expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { streamOf } from '../../../sim/core/random.ts';
import { restoreSnapshot } from '../../../sim/core/snapshot.ts';
import { Simulation } from '../../../sim/history/simulation.ts';
import { diceOf } from '../../../sim/worlds/gomoku/chance.ts';
import { CLASSIC } from '../../../sim/worlds/gomoku/classic.ts';
import { drawStart } from '../../../sim/worlds/gomoku/openings.ts';
import { listed } from '../../../sim/worlds/gomoku/table.ts';
import { run, scratchFolder } from '../../support/worlds.ts';
import { drawnGame, gomokuOf, SMALL } from './support.ts';

const sceneOf = (world) => JSON.parse(JSON.stringify({ ...world.setup, ...world.contents() }));
const act = (world, action) => {
  const planned = world.plan(action);
  planned.apply();
  return planned.text;
};
const move = (world, x, y) => act(world, { do: 'move', at: { x, y } });
const gameOf = (world) => world.query({ ask: 'game' });
const restored = (world, chunks = world.save()) => restoreSnapshot(world.kind, world.setup, chunks.values(), 1);
const RECKLESS = { generation: 7, attack: listed(CLASSIC).attack, defence: Array(13).fill(0) };

describe('evolution', () => {
  it.each([1, 2, 3])('has the pinned digest on %i threads', (threads) => {
    const digests = [15, 19].map((width) => digestOf(run(gomokuOf({ width }, { threads }), 6)).slice(0, 16));
    expect(digests).toEqual(['70b7db1b685cd1af', '76a79f24dd4cff5d']);
  });

  it('has every player meet others with both colours, and counts the games as work', () => {
    const world = gomokuOf();
    expect(world.stats()).toMatchObject({ population: 12, championScore: 0 });
    expect(world.step()).toBe(12 * 2 * 2 + 200);
    const { players } = world.contents();
    expect(players.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual(Array(12).fill(8));
    expect(players.reduce((sum, { wins, losses }) => sum + wins - losses, 0)).toBe(0);
  });

  it('shows the games that were counted, even after a change of parameter', () => {
    const world = run(gomokuOf(), 3);
    world.setParams({ ...world.setup.params, challenges: 1 });
    const results = Array.from({ length: 8 }, (_, index) => {
      const { black, outcome } = world.query({ ask: 'match', index, ofChampion: true });
      return outcome.winner === 'draw' ? 1 : 2 * Number((outcome.winner === 'black') === (black.rank === 1));
    });
    const best = Math.max(...world.contents().players.map(({ wins, draws }) => 2 * wins + draws));
    expect(results.reduce((sum, each) => sum + each)).toBe(best);
  });

  it('gives the classic table exactly half of the points, and lists the champion in the statistics', () => {
    const players = [
      listed(new Uint8Array(26)),
      { ...listed(CLASSIC), wins: 1 },
      ...Array(2).fill(listed(new Uint8Array(26))),
    ];
    expect(gomokuOf({ players }).stats()).toMatchObject({
      population: 4,
      championScore: 0.5,
      attackFive: 100,
      defenceJumpThree: 41,
    });
  });

  it('learns from random tables, tells the diary, and learns nothing without selection', () => {
    const params = { population: 96, challenges: 6 };
    const world = gomokuOf({ params });
    const control = gomokuOf({ params: { ...params, breeders: 1 } });
    expect(run(world, 1).stats().championScore).toBeLessThan(0.1);
    const events = Array.from({ length: 24 }, () => run(world, 1).events()).flat();
    expect(world.stats().championScore).toBeGreaterThan(0.25);
    expect(events.filter(({ text }) => text.includes('first to take a quarter'))).toHaveLength(1);
    expect(run(control, 25).stats().championScore).toBeLessThan(0.1);
  });

  it('selects the same players whatever the classic player is', () => {
    const before = run(gomokuOf(), 8);
    const kept = CLASSIC.slice();
    try {
      CLASSIC.fill(0);
      const after = run(gomokuOf(), 8);
      expect(after.stats().championScore).not.toBe(before.stats().championScore);
      expect(digestOf(after)).toBe(digestOf(before));
    } finally {
      CLASSIC.set(kept);
    }
  });

  it('never selects on an opening that measures, even shifted, turned or mirrored', () => {
    const distancesOf = ({ opening }) =>
      opening
        .flatMap((a) => opening.map((b) => ((a % 15) - (b % 15)) ** 2 + (Math.floor(a / 15) - Math.floor(b / 15)) ** 2))
        .sort()
        .join();
    const dice = diceOf(streamOf(1, 0, 0));
    const [selecting, measuring] = ['selection', 'measuring'].map(
      (use) => new Set(Array.from({ length: 5000 }, () => distancesOf(drawStart(dice, 15, use)))),
    );
    expect(measuring.size).toBeGreaterThan(500);
    expect(selecting.intersection(measuring).size).toBe(0);
  });

  it('is changed neither by watching nor by a person’s game', () => {
    const left = gomokuOf();
    const watched = gomokuOf();
    for (let tick = 0; tick < 3; tick++) {
      watched.paint({ left: 0, top: 0, columns: 15, rows: 15, stride: 1 }, 'heat', new Int32Array(225));
      watched.query({ ask: 'match', index: 5, ofChampion: false });
      move(watched, 5 * tick, 0);
      for (const world of [left, watched]) world.step();
    }
    expect(watched.contents().players).toEqual(left.contents().players);
    expect(digestOf(watched)).not.toBe(digestOf(left));
  });

  it.each([0, 4])('runs on from a scene and from a snapshot of tick %i as if unbroken', (ticks) => {
    const world = run(gomokuOf({ width: 19 }), ticks);
    act(world, { do: 'start', opponent: RECKLESS, colour: 'white' });
    move(world, 3, 3);
    const copies = [gomokuOf(sceneOf(world)), restored(world)];
    for (const copy of copies) expect([copy.stats(), gameOf(copy)]).toEqual([world.stats(), gameOf(world)]);
    run(world, 2);
    for (const copy of copies) expect(digestOf(run(copy, 2))).toBe(digestOf(world));
  });

  it('refuses a snapshot that is short, impossible or newer', () => {
    const world = gomokuOf({
      moves: [
        [0, 0],
        [1, 0],
      ],
    });
    const [chunk] = world.save();
    expect(() => restored(world, [chunk.subarray(0, 100)])).toThrow('ends too early');
    expect(() => restored(world, [chunk.with(9, 101)])).toThrow('impossible');
    // The last move lies before the 36 bytes of the tally.
    expect(() => restored(world, [chunk.with(-38, 0)])).toThrow('impossible');
    expect(() => restored(world, [chunk.with(0, 3)])).toThrow('newer Vivarium');
  });
});

describe('a person’s game', () => {
  it('is answered in the same edit, and taken back to the person’s turn', () => {
    const world = gomokuOf();
    const empty = digestOf(world);
    expect(move(world, 7, 7)).toMatch(/^Played black H8, white [GHJ][789]$/);
    expect(act(world, { do: 'undo' })).toMatch(/^Took back H8 and /);
    expect(digestOf(world)).toBe(empty);
    expect(() => world.plan({ do: 'undo' })).toThrow('no move to take back');
  });

  it('lets the opponent open where the person has white', () => {
    const world = gomokuOf();
    act(world, { do: 'start', opponent: 'classic', colour: 'white' });
    expect(gameOf(world)).toMatchObject({ moves: [112], canUndo: false, awaitsAnswer: false });
  });

  it('is won against a champion that never defends, and the winning move alone is taken back', () => {
    const world = gomokuOf({
      opponent: RECKLESS,
      moves: [0, 1, 2].flatMap((x) => [
        [x, 0],
        [5 * x, 14],
      ]),
    });
    act(world, { do: 'move', at: { x: 3, y: 0 } });
    expect(move(world, 4, 0)).toBe('Played black E15: black wins');
    expect(gameOf(world).outcome).toEqual({ winner: 'black', lines: [[0, 4]] });
    expect(() => move(world, 9, 9)).toThrow('Move 10, at (9, 9), comes after the end');
    expect(act(world, { do: 'undo' })).toBe('Took back E15');

    const wins = (each) => gameOf(each).tally.champion.wins;
    expect(wins(world)).toBe(0);
    move(world, 4, 0);
    expect(wins(world)).toBe(1);
    for (const colour of ['white', 'black']) act(world, { do: 'start', opponent: RECKLESS, colour });
    expect(gameOf(restored(world)).tally).toEqual({
      champion: { wins: 1, draws: 0, losses: 0 },
      classic: { wins: 0, draws: 0, losses: 0 },
      person: { wins: 0, draws: 0, losses: 0 },
    });
  });

  it('has two people take turns, to a draw on a full board', () => {
    const moves = drawnGame();
    const world = gomokuOf({ opponent: 'person', moves: moves.slice(0, -2) });
    for (const [x, y] of moves.slice(-2)) move(world, x, y);
    expect(gameOf(world).outcome).toEqual({ winner: 'draw', lines: [] });
    act(world, { do: 'undo' });
    expect(gameOf(world).moves).toHaveLength(224);
  });

  it('waits for the opponent where a scene stops at its turn', () => {
    const world = gomokuOf({ moves: [[7, 7]] });
    const { x, y } = world.nextMove().json;
    expect(() => move(world, 0, 0)).toThrow('Move 2 is the opponent’s');
    act(world, { do: 'answer' });
    expect(world.contents().moves).toEqual([
      [7, 7],
      [x, y],
    ]);
  });

  it('has hints that are hottest where the player would move, and cold on stones', () => {
    const heat = gomokuOf().query({ ask: 'heat', player: 'classic', moves: [0, 100, 1, 140, 2, 180, 3] });
    expect([heat[4], heat[3], heat[224]]).toEqual([1, 0, 0]);
    expect(heat.filter((share) => share === 1)).toHaveLength(1);
  });

  it('is drawn with round stones on wood, and a mark on the last', () => {
    const pixels = new Int32Array(40 * 20);
    const look = { colouring: 'stones', style: 'board', scale: 20 };
    gomokuOf({
      moves: [
        [1, 1],
        [2, 1],
      ],
    }).draw({ left: 1, top: 1, columns: 2, rows: 1, stride: 1 }, look, pixels);
    const [black, white, corner, mark] = [
      [13, 13],
      [34, 14],
      [0, 0],
      [30, 10],
    ].map(([x, y]) => new Uint8Array(pixels.buffer, 4 * (40 * y + x), 3));
    expect([
      Math.max(...black) < 60,
      Math.min(...white) > 220,
      corner[0] > corner[2] + 60,
      mark[0] > mark[1] + 100,
    ]).toEqual(Array(4).fill(true));
  });

  it('is in the history, with each generation’s champion', () => {
    const simulation = Simulation.of(gomokuOf());
    simulation.recordTo(scratchFolder()('game.vivarium'));
    simulation.step();
    simulation.editor.act({ do: 'move', at: { x: 7, y: 7 } });
    const then = { position: simulation.position, digest: digestOf(simulation.world), stats: simulation.world.stats() };
    simulation.step();
    simulation.editor.act({ do: 'start', opponent: 'person', colour: 'black' });
    simulation.playhead.goTo(then.position, expect.unreachable);
    expect(digestOf(simulation.world)).toBe(then.digest);
    expect(simulation.history.db.prepare('SELECT * FROM generations WHERE tick = 1').get()).toMatchObject(then.stats);
    simulation.close();
  });
});

it.each([
  [{ width: 17 }, /15.* or 19/],
  [{ width: 15, height: 19 }, /square/],
  [{ moves: 'h8' }, 'moves must be a list'],
  [
    {
      moves: [
        [7, 7],
        [7.5, 1],
      ],
    },
    'Move 2 must be two whole numbers',
  ],
  [{ moves: [[0, -1]] }, 'Move 1, at (0, -1), is off the board'],
  [{ moves: [[7]] }, 'Move 1 must be two whole numbers'],
  [{ colour: 'red' }, 'Unknown colour "red"'],
  [{ opponent: 3 }, 'opponent must be classic or person'],
  [{ opponent: { ...RECKLESS, attack: [1] } }, 'opponent.attack must have 13 scores'],
  [{ players: [] }, 'from 4 to 512 players, not 0'],
  [
    { params: SMALL, players: Array(4).fill({ ...listed(CLASSIC), defence: Array(13).fill(101) }) },
    'players[0].defence[0] must be',
  ],
])('refuses the scene %j by cause', (scene, cause) => {
  expect(() => gomokuOf(scene)).toThrow(cause);
});
