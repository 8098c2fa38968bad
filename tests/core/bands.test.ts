import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bandOrder } from '../../sim/core/bands.ts';
import { BandSchedule } from '../../sim/core/schedule.ts';

const anySetup = fc.record({ seed: fc.nat(), tick: fc.nat(), height: fc.integer({ min: 8, max: 400 }) });

/** The rows of a band and `reach` more on each side, on a torus. */
function rowsOf(first, count, rowStep, height, reach = 0) {
  const rows = Array.from({ length: count + 2 * reach }, (_, row) => first + (row - reach) * rowStep);
  return new Set(rows.map((y) => ((y % height) + height) % height));
}

describe.each([8, 12])('with a reach of %i', (reach) => {
  it('gives each row one turn, in as many bands as fit', async () => {
    await fc.assert(
      fc.property(anySetup, (setup) => {
        const { height } = setup;
        const { bands, rowStep } = bandOrder(setup, reach, 0);
        const rows = bands.flatMap((band) => [...rowsOf(band.firstRow, band.rows, rowStep, height)]);
        expect(rows.sort((a, b) => a - b)).toEqual(Array.from({ length: height }, (_, y) => y));
        expect((bands.length + 1) * 2 * reach).toBeGreaterThan(height);
      }),
    );
  });

  it('runs any two bands that can touch one row in the order of their phases, on any number of threads', async () => {
    const anyCrowd = fc.array(fc.nat(300), { minLength: 1, maxLength: 40 });
    await fc.assert(
      fc.property(anySetup, anyCrowd, fc.integer({ min: 1, max: 8 }), (setup, crowd, threads) => {
        const order = bandOrder(setup, reach, 0);
        const populations = Uint16Array.from({ length: setup.height }, (_, y) => crowd[y % crowd.length]);
        const tasks = new BandSchedule(1, populations, 100, threads).tasks(order);
        const touched = tasks.map(({ first, count }) => rowsOf(first, count, order.rowStep, setup.height, reach));
        const phases = tasks.map(({ first }) => order.bands.find(({ firstRow }) => firstRow === first).phase);
        expect(new Set(tasks.map(({ first }) => first)).size).toBe(order.bands.length);
        for (const a of tasks.keys()) {
          for (const b of tasks.keys()) {
            if (a === b || phases[a] > phases[b] || touched[a].isDisjointFrom(touched[b])) continue;
            expect(phases[a]).toBeLessThan(phases[b]);
            expect(threads === 1 ? a < b : tasks[a].before.includes(b)).toBe(true);
          }
        }
      }),
    );
  });
});

it('draws the order from the stream that it is given', () => {
  const startsOf = (purpose) =>
    Array.from({ length: 8 }, (_, tick) => bandOrder({ seed: 1, tick, height: 200 }, 12, purpose).bands[0].firstRow);
  expect(startsOf(1)).not.toEqual(startsOf(0));
});
