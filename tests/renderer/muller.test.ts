import { expect, it } from 'vitest';
import { subdivided } from '../../renderer/time/muller.ts';

it('adds samples between the few surveys of a young run, and none to a long one', () => {
  const descent = { ticks: [0, 50, 60], clades: [{ id: 1, shares: [0, 0.5, 0.25] }] };
  expect(subdivided(descent, 5)).toEqual({
    ticks: [0, 25, 50, 55, 60],
    clades: [{ id: 1, shares: [0, 0.25, 0.5, 0.375, 0.25] }],
  });
  expect(subdivided(descent, 3)).toBe(descent);
});
