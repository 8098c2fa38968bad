import { expect, it } from 'vitest';
import { readNumber } from '../../sim/core/numbers.ts';

const COUNT = { min: 0, max: 1_000_000, whole: true };
const CHANCE = { min: 0, max: 1, whole: false };

it.each([
  ['0,5', CHANCE, 0.5],
  ['0,250', CHANCE, 0.25],
  ['1.000', CHANCE, 1],
  [' .5 ', CHANCE, 0.5],
  ['2e-4', CHANCE, 0.0002],
  ['-0', COUNT, 0],
  ['2 000', COUNT, 2000],
  ['10_000', COUNT, 10_000],
  ['1,000,000', COUNT, 1_000_000],
  ['1.000.000', COUNT, 1_000_000],
  ['1e3', COUNT, 1000],
])('reads %j', (text, range, value) => {
  expect(readNumber('it', text, range)).toBe(value);
});

it.each(['', ' ', 'ten', '0x10', '1.5', '-1', '1000001', 'Infinity', '1,2,3', null, true, [1]])(
  'refuses %j with the range',
  (given) => {
    expect(() => readNumber('it', given, COUNT)).toThrow('it must be a whole number from 0 to 1,000,000');
  },
);

it.each(['2,000', '2.000'])('does not guess at %j', (text) => {
  expect(() => readNumber('it', text, COUNT)).toThrow('could mean 2000 or 2');
});
