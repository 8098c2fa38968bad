// Undo returns to the moment before the last edit, and leaves that edit out of the future. If the world has run on
// since, that future is kept as a branch; if not, the edit is dropped. Redo is open until something else is done.
import { isBare, isLooseEdit } from './branches.ts';
import { describeEdit, type Edit } from './edits.ts';
import type { Journey } from './journey.ts';
import { ownerOf, type Position, samePosition } from './line.ts';
import type { Simulation } from './simulation.ts';

interface Undone {
  readonly edit: Edit;
  /** Where the world stood, unless the edit was dropped. */
  readonly from: Position | null;
  /** Whether that was the end of a branch that an earlier undo had started. */
  readonly wasOnOwnBranch: boolean;
}

export class Undo {
  private undone: Undone[] = [];
  /** Where the last undo or redo left the world. */
  private leftAt: Position | null = null;

  constructor(
    private readonly simulation: Simulation,
    private readonly onDamage: (notice: string) => void,
  ) {}

  private get redoable(): Undone[] {
    if (this.leftAt && !samePosition(this.leftAt, this.simulation.position)) [this.undone, this.leftAt] = [[], null];
    return this.undone;
  }

  /** What each would take back or make again. */
  get offers(): { readonly undo: string | null; readonly redo: string | null } {
    const { lastEdit, world } = this.simulation;
    const text = (edit: Edit | undefined): string | null => (edit ? describeEdit(world.kind, edit) : null);
    return { undo: text(lastEdit?.edit), redo: text(this.redoable.at(-1)?.edit) };
  }

  forget(): void {
    this.undone = [];
  }

  *undo(): Journey<void> {
    const { simulation, redoable } = this;
    const { lastEdit, position, history } = simulation;
    if (!lastEdit) return;
    simulation.commit();
    const isLoose = !simulation.isInThePast && isLooseEdit(history, position);
    const wasOnOwnBranch = this.isOnOwnBranch;
    yield* simulation.travel(
      { ...position, tick: lastEdit.tick, edits: lastEdit.number - 1 },
      { onDamage: this.onDamage },
    );
    const from = wasOnOwnBranch
      ? { ...position, branch: ownerOf(history.lineOf(position.branch), position) }
      : position;
    if (isLoose) simulation.dropLaterEdits();
    else this.branchOff(wasOnOwnBranch ? position.branch : null);
    this.undone = [...redoable, { edit: lastEdit.edit, from: isLoose ? null : from, wasOnOwnBranch }];
    this.leftAt = simulation.position;
  }

  *redo(): Journey<void> {
    const { simulation, redoable } = this;
    const last = redoable.at(-1);
    if (!last) return;
    if (last.from) {
      const own = this.isOnOwnBranch ? simulation.position.branch : null;
      yield* simulation.travel(last.from, { onDamage: this.onDamage });
      if (own !== null) simulation.deleteBranch(own);
      if (last.wasOnOwnBranch) simulation.leaveStoredFuture();
    } else {
      simulation.edit(last.edit);
    }
    this.undone = redoable.slice(0, -1);
    this.leftAt = simulation.position;
  }

  /** Whether the branch is one that the last undo started, and that holds nothing yet. */
  private get isOnOwnBranch(): boolean {
    const { history, position } = this.simulation;
    return Boolean(this.redoable.at(-1)?.from) && isBare(history, position.branch);
  }

  /** Several undos in a row share one branch. */
  private branchOff(spent: number | null): void {
    this.simulation.leaveStoredFuture();
    if (spent !== null) this.simulation.deleteBranch(spent);
  }
}
