// Tells whether two folders hold runs of one plan, however it was spelt and wherever its files were.

import { createHash } from 'node:crypto';
import { withDefaults } from '../../core/params.ts';
import { allOf } from '../../core/words.ts';
import { kindNamed } from '../../worlds/registry.ts';
import { statColumns } from './columns.ts';
import type { Plan } from './plan.ts';

/** A hash of each part of a plan, under the name by which a message speaks of that part. */
export type Fingerprint = Readonly<Record<string, string>>;

const sorted = (record: object): unknown[] => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));

export function fingerprintOf(plan: Plan): Fingerprint {
  const { rulesVersion, params, presets, defaultSize } = kindNamed(plan.world);
  const defaults = [sorted(withDefaults(params, {})), defaultSize];
  const usedPresets = presets.filter(({ name }) => name === plan.preset || plan.vary.preset?.includes(name));
  const parts = {
    world: plan.world,
    start: plan.start?.identity,
    preset: plan.preset,
    size: plan.size,
    ticks: plan.ticks,
    seeds: plan.seeds,
    params: sorted(plan.params),
    vary: plan.vary,
    changes: plan.changes.map(({ tick, params, vary }) => [tick, sorted(params), vary]),
    measures: plan.measures,
    keep: plan.keep,
    "version of the world's rules": [
      rulesVersion,
      defaults,
      usedPresets.map((each) => [each.params, each.size]),
      statColumns(plan),
    ],
  };
  const hash = (part: unknown): string =>
    createHash('sha256')
      .update(JSON.stringify([part]))
      .digest('hex');
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, hash(part).slice(0, 16)]));
}

/** The parts in which they differ, in words, or null for none. */
export function differences(ours: Fingerprint, theirs: Fingerprint): string | null {
  const names = Object.keys(ours).filter((name) => ours[name] !== theirs[name]);
  if (names.length === 0) return null;
  return names.includes('world') ? 'world' : allOf(names);
}
