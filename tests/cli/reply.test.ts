import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { vivarium } from '../support/cli.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { fixture, scratchFolder } from '../support/worlds.ts';
import { drawnGame } from '../worlds/gomoku/support.ts';

function sceneFile(scene) {
  const path = scratchFolder()('scene.json');
  writeFileSync(path, JSON.stringify({ world: 'gomoku', ...scene }));
  return path;
}

/** Black builds the top row from the left, and white is scattered along the bottom. */
const race = (count) => Array.from({ length: count }, (_, move) => (move % 2 ? [move, 14] : [move / 2, 0]));

it.each([
  ['the middle of an empty board', { width: 19 }, { x: 9, y: 9 }],
  ['the stop to a five', { moves: race(7) }, { x: 4, y: 0 }],
  ['that black has won', { moves: race(9) }, { winner: 'black' }],
  ['that white has won', { moves: [[7, 7], ...race(9)] }, { winner: 'white' }],
  ['a draw', { moves: drawnGame() }, { winner: 'draw' }],
])('prints %s', async (_, scene, reply) => {
  expect(await commandJson('reply', sceneFile(scene))).toEqual(reply);
});

it.each([
  [{ moves: [...race(2), [0, 0]] }, 'Move 3, at (0, 0), is on a cell that was taken by move 1.'],
  [{ moves: [...race(1), [15, 0]] }, 'Move 2, at (15, 0), is off the board: x and y run from 0 to 14.'],
  [{ moves: race(10) }, 'Move 10, at (9, 14), comes after the end of the game: black won with move 9.'],
  [{ world: 'stones' }, 'holds a stones world'],
])('refuses %j', async (scene, cause) => {
  const { status, stdout, stderr } = await command('reply', sceneFile(scene), '--json');
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});

it('answers in words, from a world file of the first layout', () => {
  expect(vivarium('reply', fixture('gomoku-1.vivarium')).stdout).toBe('The classic player takes x 4, y 0 (E15).\n');
  expect(vivarium('verify', fixture('gomoku-1.vivarium')).status).toBe(0);
});
