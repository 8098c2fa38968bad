// Start Again: makes a new run with a new seed from the settings of the open one.

import { basename } from 'node:path';
import { createWorld, type Scene, type Threads } from '../core/setup.ts';
import { allOf } from '../core/words.ts';
import type { Contents, World } from '../core/world.ts';
import { firstPlanOf } from './calendar/first-plan.ts';
import type { RunMetadata } from './runs.ts';
import type { Session } from './session.ts';

interface Restart {
  readonly world: World;
  readonly metadata: Partial<RunMetadata>;
  readonly notice: string;
}

/** The keys of a scene that a restart needs, but that `world.contents()` does not return. */
export function recipeOf({ contents = {} }: Scene, world: World): Contents {
  if (!world.carryOver) return {};
  const listed = { ...world.contents(), ...world.layers, ...world.lists };
  // The history begins after the changes of the first tick. Those to the land and the settings are kept with these.
  const changes = (world.calendar?.made ?? []).flatMap(({ change: { kill, release } }) =>
    kill || release ? { tick: 0, ...(kill ? { kill } : { release }) } : [],
  );
  return {
    ...Object.fromEntries(Object.entries(contents).filter(([key]) => !(key in listed))),
    ...(changes.length > 0 && { changes }),
  };
}

function noticeOf({ isRedundant, record }: Session, carried: Contents): string {
  const { document } = record.metadata;
  const keys = Object.entries(carried).flatMap(([key, list]) => (Array.isArray(list) && list.length === 0 ? [] : key));
  const kept = allOf(['size', 'settings', ...keys.map((key) => (key === 'changes' ? 'calendar' : key))]);
  const place = document && isRedundant ? `in ${basename(document.path)}` : 'under File ▸ Recent Runs';
  return `Started again with the same ${kept}. All else stays in the run that you left, ${place}.`;
}

export function restartOf(previous: Session, threads: Threads): Restart {
  const { world, history } = previous.simulation;
  const { title, document, recipe, pauseAt, preset: presetName } = previous.record.metadata;
  const { kind } = world;
  const size = history.settings;
  const preset = kind.presets.find(({ name }) => name === presetName);
  const plan = firstPlanOf(previous.simulation, recipe);
  const carried = { ...plan.readLand((each) => each.carryOver?.(recipe)), changes: plan.changes };
  const contents = { ...preset?.contents?.(size), ...carried };
  return {
    world: createWorld({ kind, contents }, { size, params: plan.params }, threads),
    // With the title of the user's file, Save would offer to replace that file.
    metadata: {
      title: preset?.label ?? (document ? kind.label : title),
      preset: presetName,
      recipe,
      pauseAt,
      running: !preset?.startsPaused,
    },
    notice: noticeOf(previous, carried),
  };
}
