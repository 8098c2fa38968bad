// The parameters at the end of a branch, found without loading its world: only its calendar and its edits are replayed.
import { Calendar, type Changeable } from '../core/changes/calendar.ts';
import type { Change } from '../core/changes/messages.ts';
import { DamageError } from '../core/errors.ts';
import type { Params } from '../core/params.ts';
import type { Setup, WorldKind } from '../core/world.ts';
import type { Edit } from './edits.ts';
import { noSnapshot, snapshotsOnPath } from './replay.ts';
import { changesIn } from './snapshots.ts';
import type { Snapshot, WorldFile } from './world-file.ts';

const ofParams = (changes: readonly unknown[]): unknown[] => changes.filter((change) => (change as Change).params);

/** A world with nothing but parameters. */
class ParamsReplay implements Changeable {
  private readonly calendar: Calendar = new Calendar(this);

  constructor(
    readonly kind: WorldKind,
    public setup: Setup,
    changes: readonly Change[],
  ) {
    this.calendar.lists.changes = ofParams(changes);
  }

  setParams(params: Params): void {
    this.setup = { ...this.setup, params };
  }

  runTo(tick: number): void {
    while (this.setup.tick < tick) {
      this.setup = { ...this.setup, tick: Math.min(tick, this.calendar.nextDue) };
      this.calendar.makeDue();
    }
  }

  apply(edit: Edit): void {
    if (edit.type === 'params') this.setParams({ ...this.setup.params, ...edit.params });
    if (edit.type === 'calendar') this.calendar.plan({ add: ofParams(edit.add), remove: ofParams(edit.remove) })();
  }
}

/** From the latest snapshot whose calendar can be read. */
function startFrom(file: WorldFile, snapshots: readonly Snapshot[]): { replay: ParamsReplay; snapshot: Snapshot } {
  let fault: DamageError | undefined;
  for (const snapshot of snapshots.toReversed()) {
    try {
      return { replay: new ParamsReplay(file.kind, file.setupOf(snapshot), changesIn(file, snapshot)), snapshot };
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      fault ??= error;
    }
  }
  throw fault ?? noSnapshot(file);
}

export function lastParams(file: WorldFile, branch: number): Params {
  const { replay, snapshot } = startFrom(file, snapshotsOnPath(file, branch));
  for (const { tick, edit } of file.editList(file.branchPath(branch)).after(snapshot.edits)) {
    replay.runTo(tick);
    replay.apply(edit);
  }
  replay.runTo(file.branch(branch).lastTick);
  return replay.setup.params;
}
