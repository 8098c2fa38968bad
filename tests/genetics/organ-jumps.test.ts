import { expect, it } from 'vitest';
import { withOrganJumpsJoined } from '../../renderer/genetics/organ-jumps.ts';
import { run, worldOf } from '../support/worlds.ts';
import { CALM } from '../worlds/bots/support.ts';

it("shows each organ's row of jumps as one step, and the bot's own one by one", () => {
  const organs = [
    [1, 7],
    [1, 7],
    [1, 20],
  ].map((genome, index) => ({ direction: 2 * index, genome }));
  const bot = { x: 4, y: 4, energy: 50, genome: [1, 1, 0], organs };
  const world = worldOf({ width: 9, height: 9, params: CALM, bots: [bot] });
  world.select(bot, 0);
  const { steps } = run(world, 1).query({ ask: 'turn', tick: 0 });
  expect(
    withOrganJumpsJoined(steps)
      .map(({ text }) => text)
      .slice(1, -1),
  ).toEqual([
    'Its north organ makes 16 jumps.',
    'Its east organ makes 16 jumps.',
    'Its south organ jumps 1 ahead.',
    'Its south organ basks.',
    'It jumps 1 ahead.',
    'It jumps 1 ahead.',
    'It rests.',
  ]);
});
