import { describe, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { seasonOf } from '../../sim/genetics/grid/geometry.ts';
import { listsOf, run, worldOf } from '../support/worlds.ts';

it('has a season that runs evenly from midsummer to midwinter and back', () => {
  const seasons = [0, 1, 250, 500, 750, 999, 1000].map((tick) =>
    seasonOf({ tick, params: { year: 1000, winter: 60 } }),
  );
  expect(seasons).toEqual([100, 100, 70, 40, 70, 100, 100]);
  expect(seasonOf({ tick: 77, params: { year: 0, winter: 60 } })).toBe(100);
});

describe.each(['bots', 'wild'])('the land of a new %s world', (world) => {
  const landOf = (params, rest) =>
    worldOf({ world, width: 300, height: 200, params: { density: 0, relief: 0, lakes: 0, ...params }, ...rest });
  const rowsOf = ({ layers }) => Array.from(layers.ground.rows(), (row) => [...row]);

  it.each([1, 2, 3])('runs smoothly between its two ends, with no seam, on seed %i', (seed) => {
    const rows = rowsOf(landOf({ relief: 60 }, { seed }));
    const all = rows.flat().sort((a, b) => a - b);
    expect([all[0], all.at(-1)]).toEqual([40, 160]);
    expect(all.reduce((sum, each) => sum + each) / all.length).toBeCloseTo(100, 0);
    expect(all[all.length / 10]).toBeLessThan(60);
    expect(all.at(-all.length / 10)).toBeGreaterThan(140);
    const steps = rows.flatMap((row, y) =>
      row.flatMap((value, x) => [value - row[(x + 1) % 300], value - rows[(y + 1) % 200][x]]),
    );
    expect(steps.reduce((most, step) => Math.max(most, Math.abs(step)), 0)).toBeLessThan(10);
  });

  it('has as many bright regions as its scale says', () => {
    const rows = rowsOf(landOf({ relief: 100, landScale: 40 }, { width: 800 }));
    const rises = rows.flatMap((row) => row.filter((value, x) => value >= 100 && row.at(x - 1) < 100)).length;
    const spacing = (800 * 200) / rises;
    expect(spacing).toBeGreaterThan(28);
    expect(spacing).toBeLessThan(56);
  });

  it('has the share of water that lakes says, in smooth shapes', () => {
    const { walls } = listsOf(landOf({ lakes: 20 }));
    expect(walls.length / 60_000).toBeCloseTo(0.2, 2);
    expect(walls.every(({ water }) => water)).toBe(true);
    const wet = new Set(walls.map(({ x, y }) => y * 300 + x));
    expect([...wet].filter((cell) => !wet.has(cell + 1)).length).toBeLessThan(walls.length / 10);
  });

  it('is not made for a scene that gives its ground or its bots', () => {
    for (const given of [{ bots: [] }, { ground: Array(200).fill(Array(300).fill(100)) }]) {
      const land = landOf({ relief: 60, lakes: 20 }, given);
      expect([land.layers.ground.isOff, listsOf(land).walls]).toEqual([true, []]);
    }
  });

  it('is kept by Start Again, whatever the next seed', () => {
    const params = { relief: 30, lakes: 10 };
    const first = landOf(params);
    const next = landOf(params, { seed: 2, ...first.carryOver({}) });
    expect([rowsOf(next), listsOf(next).walls]).toEqual([rowsOf(first), listsOf(first).walls]);
    expect(rowsOf(landOf(params, { seed: 2 }))).not.toEqual(rowsOf(first));
  });
});

it('leaves the bots as they were at the neutral values', () => {
  const size = { width: 32, height: 32 };
  const neutral = { ground: Array(32).fill(Array(32).fill(100)), params: { year: 0, winter: 0, relief: 0, lakes: 0 } };
  expect(digestOf(run(worldOf({ ...size, ...neutral }), 20))).toBe(digestOf(run(worldOf(size), 20)));
});
