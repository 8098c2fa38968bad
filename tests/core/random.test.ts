import { expect, it } from 'vitest';
import { draw, streamOf } from '../../sim/core/random.ts';

const SAMPLES = 40_000;

it.each([
  ['place', (n) => draw(streamOf(0, 0, 0), n)],
  ['tick', (n) => draw(streamOf(0, n, 0), 0)],
  ['seed', (n) => draw(streamOf(n, 0, 0), 0)],
])('gives each bit an even chance, whatever it was at the %s before', (_, drawAt) => {
  const draws = Array.from({ length: SAMPLES + 1 }, (_, n) => drawAt(n));
  for (let bit = 0; bit < 32; bit++) {
    const pairs = [0, 0, 0, 0];
    for (let n = 0; n < SAMPLES; n++) pairs[((draws[n] >>> bit) & 1) * 2 + ((draws[n + 1] >>> bit) & 1)]++;
    for (const count of pairs) expect(Math.abs(count - SAMPLES / 4)).toBeLessThan(500);
  }
});

it('shares no stream between neighbouring seeds, ticks and purposes', () => {
  const streams = new Set();
  for (let n = 0; n < 60_000; n++)
    streams.add(JSON.stringify(streamOf(n % 100, Math.floor(n / 100) % 100, Math.floor(n / 10_000))));
  expect(streams.size).toBe(60_000);
});
