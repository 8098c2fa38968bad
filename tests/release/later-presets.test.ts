// The digests of the presets that came after release 0.1.0. Stored runs rest on them, so they are never made again.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { fixture, run, worldOf } from '../support/worlds.ts';

const pins = JSON.parse(readFileSync(fixture('preset-digests.json'), 'utf8'));

it.each(pins)('gives the pinned digest of %s, %s', (world, preset, digest) => {
  const options = { preset, size: { width: 72, height: 48 } };
  expect(digestOf(run(worldOf({ world }, { options }), 120))).toBe(digest);
});
