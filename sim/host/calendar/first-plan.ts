// What Start Again needs of a run with a calendar: its changes from the start, and the world as it was before them.
import { indicesOf } from '../../core/changes/calendar.ts';
import { asPlanned, type Change, MOST_CHANGES, repeatOf } from '../../core/changes/messages.ts';
import { DamageError, InputError } from '../../core/errors.ts';
import type { Params } from '../../core/params.ts';
import type { Contents, World } from '../../core/world.ts';
import { applyEdit, calendarOf, type Edit, type StampedEdit } from '../../history/edits.ts';
import type { Simulation } from '../../history/simulation.ts';
import { changesIn, loadSnapshot } from '../../history/snapshots.ts';

export interface FirstPlan {
  /** Counted from tick 0, without the strikes. */
  readonly changes: readonly Change[];
  readonly params: Params;
  /** Reads a world whose land is as it would be had only the user's hand changed it. That may have to be loaded. */
  readLand<Result>(read: (world: World) => Result): Result;
}

/** What is left of a change that was under way when the run began. */
function restOf(change: Change, firstTick: number): Change[] {
  const { tick, params, name, over = 0, lasts } = change;
  if (tick >= firstTick) return [asPlanned(change)];
  const ramp = { tick: firstTick, params, over: tick + over - firstTick, ...(name && { name }) };
  return [lasts === undefined ? ramp : null, repeatOf(change)].filter((each) => each !== null);
}

/** A change that repeats keeps the times that it had before it was removed. */
function withEdit(changes: readonly Change[], { tick, edit }: StampedEdit): readonly Change[] {
  if (edit.type !== 'calendar' || edit.strike) return changes;
  const indices = indicesOf(edit.remove, changes).filter((index) => index >= 0);
  const isRemoved = new Set(indices);
  const added = edit.add as readonly Change[];
  const edited = changes.flatMap((change, index) => {
    if (!isRemoved.has(index)) return change;
    const past = change.every !== undefined && change.tick <= tick ? [{ ...change, until: tick }] : [];
    return index === indices[0] ? [...past, ...added] : past;
  });
  return indices.length > 0 ? edited : edited.concat(added);
}

/** Each parameter as the user's hand left it before the calendar first changed it. */
function paramsBefore(first: Params, changes: readonly Change[], edits: readonly StampedEdit[]): Params {
  const firstTicks: Record<string, number> = {};
  for (const { tick, params } of changes)
    for (const name in params) firstTicks[name] = Math.min(firstTicks[name] ?? tick, tick);
  const byHand = edits.flatMap(({ tick, edit }) =>
    edit.type === 'params' ? Object.entries(edit.params).filter(([name]) => !(firstTicks[name] <= tick)) : [],
  );
  return { ...first, ...Object.fromEntries(byHand) };
}

/** One that touched only what the calendar or the bots had put there now touches nothing, and is refused. */
function repeatStroke(world: World, edit: Edit): void {
  try {
    applyEdit(world, edit);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function unlessDamaged<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof DamageError) return null;
    throw error;
  }
}

function readLandByHand<Result>(
  simulation: Simulation,
  edits: readonly StampedEdit[],
  read: (world: World) => Result,
): Result {
  const { history } = simulation;
  const world = unlessDamaged(() => loadSnapshot(history, history.snapshots()[0], 1));
  if (!world) return read(simulation.world);
  try {
    const calendar = calendarOf(world);
    calendar.plan({ add: [], remove: calendar.pending })();
    for (const { edit } of edits) if (edit.type === 'action') repeatStroke(world, edit);
    return read(world);
  } finally {
    world.dispose();
  }
}

function readFirstPlan(simulation: Simulation, recipe: Contents): FirstPlan {
  const { world, history, playhead } = simulation;
  const { editList, edits: made } = playhead.current.replay;
  const { firstTick } = history.settings;
  const edits = editList.after(0).slice(0, made);
  const atFirst = changesIn(history, history.snapshots()[0]);
  const planned = edits.reduce(
    withEdit,
    atFirst.flatMap((change) => restOf(change, firstTick)),
  );
  const begun = [
    ...atFirst,
    ...edits.flatMap(({ edit }) => (edit.type === 'calendar' ? (edit.add as Change[]) : [])),
  ].filter(({ tick }) => tick <= world.setup.tick);
  const first: Params = Object.assign(history.firstParams(), ...atFirst.map(({ lasts, from }) => lasts && from));
  const changes = planned.map(({ until, ...change }) => ({
    ...change,
    tick: change.tick - firstTick,
    ...(until !== undefined && { until: until - firstTick }),
  }));
  const hasChangedLand = begun.some(({ ground, wall }) => ground ?? wall);
  return {
    changes: [...((recipe.changes ?? []) as Change[]), ...changes].slice(0, MOST_CHANGES),
    params: begun.some(({ params }) => params) ? paramsBefore(first, planned, edits) : world.setup.params,
    readLand: (read) => (hasChangedLand ? readLandByHand(simulation, edits, read) : read(world)),
  };
}

/** Where the run's first snapshot is damaged, it starts again as it stands, with no calendar. */
export function firstPlanOf(simulation: Simulation, recipe: Contents): FirstPlan {
  const { world } = simulation;
  const asItStands: FirstPlan = { changes: [], params: world.setup.params, readLand: (read) => read(world) };
  return unlessDamaged(() => readFirstPlan(simulation, recipe)) ?? asItStands;
}
