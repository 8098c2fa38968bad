import { expect, it } from 'vitest';
import { dateOf } from '../../renderer/genetics/grid/date.ts';

it('centres winter on the middle of the year, and has no date without seasons', () => {
  const dates = [0, 99, 100, 400, 600, 799, 800].map((tick) => dateOf({ tick, params: { year: 800, winter: 50 } }));
  expect(dates).toEqual([
    'Summer, year 1',
    'Summer, year 1',
    'Autumn, year 1',
    'Winter, year 1',
    'Spring, year 1',
    'Summer, year 1',
    'Summer, year 2',
  ]);
  expect(dateOf({ tick: 5, params: { year: 0, winter: 50 } })).toBeNull();
  expect(dateOf({ tick: 5, params: { year: 800, winter: 0 } })).toBeNull();
});
