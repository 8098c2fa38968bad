// What a release wrote and printed holds in every later version. A failure here is mended in the code.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { createWorld, splitSize } from '../../sim/core/setup.ts';
import { Checkpoint } from '../../sim/experiments/checkpoint.ts';
import { writeSceneFile } from '../../sim/files/scene-file.ts';
import { readSourceFile } from '../../sim/files/source-file.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { kindNamed } from '../../sim/worlds/registry.ts';
import { reopened } from '../history/support.ts';
import { commandJson } from '../support/in-process-cli.ts';
import { run, scratchFolder } from '../support/worlds.ts';
import { expectReleasedTable, RELEASED_WORLDS, released, releasedJson } from './support.ts';

/** Fields whose wording may change, and measurements. */
const FREE_FIELDS = ['label', 'help', 'group', 'values', 'meaning', 'sentences', 'seconds', 'threads'];

/** The paths at which `now` lacks a field of `then`, or has another value. Objects and lists may have grown. */
function breaks(then, now, path = '', isFree = false) {
  if (typeof then !== typeof now || (now === null) !== (then === null)) return [path];
  if (typeof then !== 'object' || then === null) return isFree || then === now ? [] : [path];
  return Object.keys(then).flatMap((key) =>
    breaks(then[key], now[key], `${path}.${key}`, isFree || FREE_FIELDS.includes(key)),
  );
}

it.each(releasedJson('presets.json'))('gives the released digest of $world, $preset', (pin) => {
  const options = { seed: 7, preset: pin.preset, size: pin.size && splitSize(pin.size) };
  const world = createWorld({ kind: kindNamed(pin.world) }, options, 1);
  expect(digestOf(run(world, pin.ticks))).toBe(pin.digest);
});

describe.each(RELEASED_WORLDS)('what the release wrote of %s', (name) => {
  const later = releasedJson(`output/run-${name}.json`);

  it('opens as a world file, verifies and runs on', () => {
    const { world, history } = reopened(released(`${name}.vivarium`));
    expect(verifyHistory(history, 1)).toBe(releasedJson(`output/info-${name}.json`).snapshots.length);
    expect(digestOf(run(world, 20))).toBe(later.digest);
  });

  it.each(['png', 'json'])('opens as .%s, is written as the same scene, and runs on', (extension) => {
    const world = createWorld(readSourceFile(released(`${name}.${extension}`)), {}, 1);
    const path = scratchFolder()('scene.json');
    writeSceneFile(path, world);
    expect(readFileSync(path, 'utf8')).toBe(readFileSync(released(`${name}.json`), 'utf8'));
    expect(digestOf(run(world, 20))).toBe(later.digest);
    expect(world.stats()).toMatchObject(later.stats);
  });
});

it.each([
  ...RELEASED_WORLDS.flatMap((name) => [
    [`params-${name}`, ['params', name]],
    [`info-${name}`, ['info', released(`${name}.vivarium`)]],
  ]),
  ['run-bots', ['run', released('bots.png'), '--ticks', 20]],
  ['explain', ['explain', released('crab.genome')]],
])('keeps every field of %s', async (output, args) => {
  expect(breaks(releasedJson(`output/${output}.json`), await commandJson(...args))).toEqual([]);
});

it("keeps the bots' note", () => {
  const { history } = reopened(released('bots.vivarium'));
  expect(history.diary()).toContainEqual(expect.objectContaining({ tick: 100, text: 'Clover is in. Клевер' }));
});

it('resumes the half-done sweep from its checkpoint, and writes the released tables', async () => {
  const folder = scratchFolder()('sweep');
  cpSync(released('sweep-half-done'), folder, { recursive: true });
  // A checkpoint that cannot be read is dropped in silence, and the tables would not show it.
  const checkpoint = new Checkpoint(join(folder, 'unfinished'), 3);
  expect(checkpoint.resume(1)?.world.setup.tick).toBe(45);
  checkpoint.close();

  await commandJson('sweep', join(folder, 'sweep-plan.json'), '--out', folder, '--jobs', 1);
  for (const table of readdirSync(released('sweep-tables'))) {
    expectReleasedTable(join(folder, table));
  }
});
