import { expect, it } from 'vitest';
import { scalingOf } from '../../renderer/ui/opening-spike.ts';

const TICKS = [0, 50, 100, 500, 1000];

it.each([
  ['a spike in the first tenth', TICKS, [900, 400, 100, null, 200], 0, { top: 200, spike: 900 }],
  ['no later spike', TICKS, [100, 100, 100, 900, 200], 0, { top: 900, spike: null }],
  ['no low one', TICKS, [220, 100, 100, 100, 200], 0, { top: 220, spike: null }],
  ['nothing of a world that died out', TICKS, [900, 400, 0, 0, 0], 0, { top: 900, spike: null }],
  ['nothing of a short run', [0, 50, 100], [900, 100, 100], 0, { top: 900, spike: null }],
  ['nothing of a late stretch', [600, 700, 1000], [900, 100, 100], 0, { top: 900, spike: null }],
  ['the spike of a world that began late', [600, 700, 1000], [900, 100, 100], 600, { top: 100, spike: 900 }],
])('cuts off %s', (_, ticks, values, firstTick, scaling) => {
  expect(scalingOf(ticks, [values], firstTick)).toEqual(scaling);
});
