// Tells whether two folders hold runs of one plan, however it was spelt and wherever its files were.

import { createHash } from 'node:crypto';
import { canonicalJson, sortedEntries } from '../core/lists.ts';
import { type Params, withDefaults, withoutOff } from '../core/params.ts';
import { allOf } from '../core/words.ts';
import type { Preset } from '../core/world.ts';
import { kindNamed } from '../worlds/registry.ts';
import { worldStatColumns } from './columns.ts';
import type { Plan } from './plan.ts';

/** A hash of each part of a plan, keyed by the name that error messages use for that part. */
export type Fingerprint = Readonly<Record<string, string>>;

const RULES = "version of the world's rules";

const hash = (part: unknown): string =>
  createHash('sha256')
    .update(JSON.stringify([part]))
    .digest('hex')
    .slice(0, 16);

const presetsOf = (plan: Plan): Preset[] =>
  kindNamed(plan.world).presets.filter(({ name }) => name === plan.preset || plan.vary.preset?.includes(name));

function rulesHash(plan: Plan, statistics: readonly string[]): string {
  const { rulesVersion, params, defaultSize } = kindNamed(plan.world);
  const defaults = [sortedEntries(withoutOff(params, withDefaults(params, {}))), defaultSize];
  return hash([rulesVersion, defaults, presetsOf(plan).map((each) => [each.params, each.size]), statistics]);
}

/** The plan's parameters, without those that it turns off and that would be off anyway. */
function effectiveParams(plan: Plan): Params {
  if (plan.start) return plan.params;
  const { params: table, defaultsFor, defaultSize } = kindNamed(plan.world);
  const sources = [withDefaults(table, {}), defaultsFor?.(defaultSize, plan.params) ?? {}, plan.params];
  const on = [...sources, ...presetsOf(plan).map(({ params }) => params)].map((each) => withoutOff(table, each));
  return Object.fromEntries(Object.entries(plan.params).filter(([name]) => on.some((each) => name in each)));
}

export function fingerprintOf(plan: Plan): Fingerprint {
  const parts = {
    world: plan.world,
    start: plan.start?.identity,
    preset: plan.preset,
    size: plan.size,
    ticks: plan.ticks,
    seeds: plan.seeds,
    params: sortedEntries(effectiveParams(plan)),
    vary: plan.vary,
    changes: plan.changes.map(({ tick, params, vary, ...rest }) => [
      tick,
      sortedEntries(params),
      vary,
      ...(Object.keys(rest).length > 0 ? [canonicalJson(rest)] : []),
    ]),
    measures: plan.measures,
    ...(plan.stop.length > 0 && { stop: plan.stop }),
    keep: plan.keep,
  };
  const hashes = Object.entries(parts).map(([name, part]) => [name, hash(part)]);
  return { ...Object.fromEntries(hashes), [RULES]: rulesHash(plan, worldStatColumns(plan)) };
}

/**
 * The parts in which a plan differs from the one that a folder's runs were made by, in words, or null for none.
 * Statistics that were added to the world since then make no difference.
 */
export function differences(plan: Plan, theirs: Fingerprint): string | null {
  const ours = fingerprintOf(plan);
  const statistics = worldStatColumns(plan);
  const hasSameRules = statistics.some((_, last) => rulesHash(plan, statistics.slice(0, last + 1)) === theirs[RULES]);
  const names = Object.keys({ ...ours, ...theirs }).filter((name) =>
    name === RULES ? !hasSameRules : ours[name] !== theirs[name],
  );
  if (names.length === 0) return null;
  return names.includes('world') ? 'world' : allOf(names);
}
