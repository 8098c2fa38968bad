import { expect, it } from 'vitest';
import { rampEnds } from '../../renderer/experiments/figures.ts';
import { axisFigures, axisPercents, shortFigure } from '../../renderer/format.ts';

it.each([
  [
    [0, 500, 1000, 1500],
    ['0', '500', '1k', '1.5k'],
  ],
  [
    [3035, 3036],
    ['3,035', '3,036'],
  ],
  [
    [0, 1e9, 2e9],
    ['0', '1,000M', '2,000M'],
  ],
  [
    [1_999_999_800, 1_999_999_900, 2e9],
    ['1,999,999,800', '1,999,999,900', '2,000,000,000'],
  ],
  [
    [12_340, 12_345],
    ['12,340', '12,345'],
  ],
  [
    [0, 0.0001, 0.1 + 0.2],
    ['0', '0.0001', '0.3'],
  ],
])('labels an axis at %j without rounding', (values, labels) => {
  expect(axisFigures(values)).toEqual(labels);
});

it('widens a ramp of colours to the usual interval, within the intervals’ ends', () => {
  const around = (mean, half) => ({ mean, low: Math.max(0, mean - half), high: mean + half });
  expect(rampEnds([around(10, 2), around(30, 2)])).toEqual([10, 30]);
  expect(rampEnds([around(49, 10), around(51, 10)])).toEqual([40, 60]);
  expect(rampEnds([around(0, 10), around(2, 8)])).toEqual([0, 6]);
});

it('labels shares without rounding', () => {
  expect(axisPercents([0, 0.025, 0.07, 1])).toEqual(['0%', '2.5%', '7%', '100%']);
});

it('shortens a figure with k and M alone', () => {
  expect([12_345, 999_999, 2e9].map(shortFigure)).toEqual(['12.35k', '1M', '2,000M']);
});
