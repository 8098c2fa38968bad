import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { partsOfTick } from '../../sim/core/world.ts';
import { run, worldOf } from '../support/worlds.ts';

// Seven bands in the wild, and eleven for the bots, so the last has a phase of its own.
const SIZE = { width: 16, height: 176 };
const VIEW = { left: 0, top: 0, columns: SIZE.width, rows: SIZE.height, stride: 1 };

it.each([
  ['bots', 1],
  ['wild', 3],
])('runs the same %s on %i threads in parts, painted and clicked between them', (name, threads) => {
  const whole = run(worldOf({ world: name, ...SIZE }), 52);
  const world = worldOf({ world: name, ...SIZE }, { threads });
  let parts = 0;
  for (let tick = 0; tick < 52; tick++) {
    for (const _ of partsOfTick(world, 1)) {
      if (++parts % 23 !== 0) continue;
      world.paintCloseUp(VIEW, 'family', new Int32Array(SIZE.width * SIZE.height));
      world.select({ x: 8, y: parts % SIZE.height }, 8);
    }
  }
  expect(parts).toBeGreaterThan(52 * 3);
  expect([digestOf(world), world.stats(), world.descent()]).toEqual([digestOf(whole), whole.stats(), whole.descent()]);
});

it('knows a bot that was clicked in the middle of a tick as it is when that tick has ended', () => {
  let found = 0;
  for (let y = 4; y < SIZE.height; y += 24) {
    const [world, twin] = [0, 1].map(() => worldOf(SIZE));
    const parts = partsOfTick(world, 1);
    for (let part = 0; part < 4; part++) parts.next();
    world.select({ x: 8, y }, 8);
    parts.toArray();
    const sighting = world.follower.firstSighting;
    if (!sighting) continue;
    found++;
    expect(sighting.tick).toBe(1);
    expect(run(twin, 1).follower.resume(sighting)).toBe(true);
  }
  expect(found).toBeGreaterThan(0);
});
