// What a plan for new worlds takes from the open one.
import { indicesOf } from '../../core/changes/calendar.ts';
import type { Change } from '../../core/changes/messages.ts';
import { readOptional } from '../../core/optional-contents.ts';
import { type Params, withDefaults } from '../../core/params.ts';
import { allOf } from '../../core/words.ts';
import { isSteppedInParts, type Preset, type Setup, type WorldKind } from '../../core/world.ts';
import type { Start } from '../../experiments/plan.ts';
import { startOfScene } from '../../experiments/start.ts';
import { runInWorker } from '../../jobs/thread.ts';
import { firstPlanOf } from '../calendar/first-plan.ts';
import type { Session } from '../session.ts';
import { calendarRowsOf } from './change-rows.ts';
import { madeLandOf, type NewWorld } from './made-land.ts';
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
export async function hasOwnLand({ simulation, info }: Session): Promise<boolean> {
  const { world } = simulation;
  if (!world.landDigest) return false;
  const { params, readLand } = firstPlanOf(simulation, {});
  const own = readLand((each) => each.landDigest?.());
  const fresh: NewWorld = { world: info.world, setup: { ...world.setup, tick: 0, params }, preset: info.preset };
  return own !== (isSteppedInParts(world) ? await runInWorker<string>('made-land', fresh) : madeLandOf(fresh));
}

/**
 * Like Start Again, it has the founders, the whole calendar, and the settings as they were before that changed them. It
 * lists only what differs from the preset.
 */
export function basisLike(session: Session, withLand: boolean, hold: (start: Start) => HeldStart): Basis {
  const { simulation, record, info } = session;
  const { kind } = simulation.world;
  const { recipe } = record.metadata;
  const { params, changes, readLand } = firstPlanOf(simulation, recipe);
  const setup = { ...simulation.world.setup, tick: 0, params };
  const { width, height } = setup;
  const named = kind.presets.find(({ name }) => name === info.preset);
  const { changes: _ofRecipe, ...sown } = recipe;
  const own = { ...sown, ...(withLand && readLand((each) => each.carryOver?.({}))) };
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
