// What a plan for new worlds takes from the open one.
import { isDeepStrictEqual } from 'node:util';
import { indicesOf } from '../../core/changes/calendar.ts';
import type { Change } from '../../core/changes/messages.ts';
import { readOptional } from '../../core/optional-contents.ts';
import { type Params, withDefaults } from '../../core/params.ts';
import { createWorld } from '../../core/setup.ts';
import { allOf } from '../../core/words.ts';
import type { Contents, Preset, Setup, World, WorldKind } from '../../core/world.ts';
import type { Start } from '../../experiments/plan.ts';
import { startOfScene } from '../../experiments/start.ts';
import { firstPlanOf } from '../calendar/first-plan.ts';
import type { Session } from '../session.ts';
import { calendarRowsOf } from './change-rows.ts';
import type { Basis, HeldStart } from './messages.ts';

function paramsBeyond(kind: WorldKind, setup: Setup, presetParams: Params): Params {
  const lacking = (given: Params): Params => {
    const made = withDefaults(kind.params, { ...kind.defaultsFor?.(setup, given), ...given });
    return Object.fromEntries(Object.entries(setup.params).filter(([name, value]) => value !== made[name]));
  };
  // Twice, since naming one parameter may change the default of another.
  const first = lacking(presetParams);
  return { ...first, ...lacking({ ...presetParams, ...first }) };
}

/** Null where the user has removed or edited one of the preset's own, which the preset would bring back. */
function changesBeyond(kind: WorldKind, setup: Setup, changes: readonly Change[], preset?: Preset): Change[] | null {
  const { lists } = readOptional(kind, setup, { changes: preset?.contents?.(setup).changes });
  const ofPreset = indicesOf(lists.changes ?? [], changes);
  return ofPreset.includes(-1) ? null : changes.filter((_, index) => !ofPreset.includes(index));
}

/** Whether the land is other than what the world's seed, settings and preset make. */
function hasOwnLand(world: World, setup: Setup, carried: Contents, preset?: Preset): boolean {
  const { kind } = world;
  const contents = { ...preset?.contents?.(setup), changes: [] };
  const fresh = createWorld({ kind, ...setup, contents }, {}, 1);
  try {
    return !isDeepStrictEqual(fresh.carryOver?.({}), carried);
  } finally {
    fresh.dispose();
  }
}

/** The keys of a scene for the chosen founders, and for land that was painted or came from a file. */
function ownContents({ simulation, record }: Session, setup: Setup, preset?: Preset): [sown: Contents, land: Contents] {
  const { world } = simulation;
  const { recipe } = record.metadata;
  const { changes: _, ...sown } = recipe;
  if (!world.carryOver) return [sown, {}];
  const { carried } = firstPlanOf(simulation, {});
  return [sown, hasOwnLand(world, setup, carried, preset) ? carried : {}];
}

/**
 * Like Start Again, it has the founders, the whole calendar, and the settings as they were before that changed them. It
 * lists only what differs from the preset.
 */
export function basisLike(session: Session, hold: (start: Start) => HeldStart): Basis {
  const { simulation, record, info } = session;
  const { kind } = simulation.world;
  const { params, changes } = firstPlanOf(simulation, record.metadata.recipe, { withLand: false });
  const setup = { ...simulation.world.setup, tick: 0, params };
  const { width, height } = setup;
  const named = kind.presets.find(({ name }) => name === info.preset);
  const [sown, land] = ownContents(session, setup, named);
  const own = { ...sown, ...land };
  const { changes: _, ...ofPreset } = named?.contents?.(setup) ?? {};
  // A preset's contents would replace the scene's.
  const added = Object.keys(own).some((key) => key in ofPreset) ? null : changesBeyond(kind, setup, changes, named);
  const preset = added ? named : undefined;
  const contents = { ...(!preset && ofPreset), ...own };
  const isLand = (key: string): boolean => !(key in sown) && key !== 'founders';
  const carried = new Set(Object.keys(contents).map((key) => (isLand(key) ? 'land' : key)));
  const scene = { world: kind.name, width, height, ...contents };
  return {
    world: kind.name,
    start: carried.size > 0 ? { ...hold(startOfScene(scene)), carried: allOf([...carried]) } : null,
    preset: preset?.name ?? null,
    size: `${width}x${height}`,
    params: paramsBeyond(kind, setup, preset?.params ?? {}),
    calendar: calendarRowsOf(kind, added ?? changes),
  };
}
