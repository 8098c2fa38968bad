import { expect, it } from 'vitest';
import { marksOf } from '../../renderer/time/marks.ts';

it('gives every entry of a long diary a mark near its place, with no more marks than there is room for', () => {
  const entries = Array.from({ length: 5000 }, (_, index) => index / 5000);
  const marks = marksOf(entries, (share) => share);
  expect(marks.flatMap((mark) => mark.entries)).toEqual(entries);
  expect(marks.length).toBeLessThanOrEqual(250);
  expect(Math.max(...marks.map((mark) => mark.entries.at(-1) - mark.share))).toBeLessThan(0.005);
  expect(marks.filter(({ hasIcon }) => hasIcon).length).toBeLessThanOrEqual(40);
});
