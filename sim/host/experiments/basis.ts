// What a plan for new worlds takes from the open one.
import { indicesOf } from '../../core/changes/calendar.ts';
import type { Change } from '../../core/changes/messages.ts';
import { readOptional } from '../../core/optional-contents.ts';
import { type Params, withDefaults } from '../../core/params.ts';
import type { Preset, Setup, WorldKind } from '../../core/world.ts';
import { firstPlanOf } from '../calendar/first-plan.ts';
import type { Session } from '../session.ts';
import { calendarRowsOf } from './change-rows.ts';
import type { Basis } from './messages.ts';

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

/**
 * Like Start Again, it has the whole calendar, and the settings as they were before that changed them. It lists only
 * what differs from the preset.
 */
export function basisLike({ simulation, record, info }: Session): Basis {
  const { kind } = simulation.world;
  const { params, changes } = firstPlanOf(simulation, record.metadata.recipe, { withLand: false });
  const setup = { ...simulation.world.setup, tick: 0, params };
  const named = kind.presets.find(({ name }) => name === info.preset);
  const added = changesBeyond(kind, setup, changes, named);
  const preset = added ? named : undefined;
  return {
    world: kind.name,
    start: null,
    preset: preset?.name ?? null,
    size: `${setup.width}x${setup.height}`,
    params: paramsBeyond(kind, setup, preset?.params ?? {}),
    calendar: calendarRowsOf(kind, added ?? changes),
  };
}
