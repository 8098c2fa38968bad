// Undo returns to the moment before the last edit, and leaves that edit out of the future. If the world has run on
// since, that future is kept as a branch; if not, the edit is dropped. Redo is open until something else is done.
// A deletion takes its turn among the edits, and is taken back from the trash.

import { ownerOf, type Position, samePosition } from './branch-path.ts';
import { isBare, isDroppableEdit } from './branches.ts';
import { describeEdit, type Edit } from './edits.ts';
import { deleteItem } from './history-changes.ts';
import type { Seek } from './seek.ts';
import type { Simulation } from './simulation.ts';
import { type Item, keptOwnerOf, type TrashedItem, takeFromTrash, trashOf } from './trash.ts';

interface UndoneEdit {
  readonly edit: Edit;
  /** Where the world stood, unless the edit was dropped. */
  readonly from: Position | null;
  /** Whether that was the end of a branch that an earlier undo had started. */
  readonly wasOnOwnBranch: boolean;
}

type Undone = UndoneEdit | { readonly item: TrashedItem };

interface Deletion {
  readonly item: TrashedItem;
  /** The value of `editBalance` when it was deleted. */
  readonly editBalance: number;
}

export class Undo {
  private deletions: Deletion[];
  /** What undo and redo have added to the simulation's count of edits. */
  private editCorrection = 0;
  private undone: Undone[] = [];
  /** Where the last undo or redo left the world. */
  private leftAt: Position | null = null;

  constructor(
    private readonly simulation: Simulation,
    private readonly onDamage: (notice: string) => void,
  ) {
    // After a crash, the trash is as it was left.
    this.deletions = trashOf(simulation.history).map((item) => ({ item, editBalance: this.editBalance }));
  }

  /** The edits that have been made and not undone, since the simulation was opened. */
  private get editBalance(): number {
    return this.simulation.editor.editsMade + this.editCorrection;
  }

  /** The deletion that undo would take back or redo make again, unless it is the turn of an edit. */
  deletionDue(way: 'undo' | 'redo'): TrashedItem | undefined {
    if (way === 'redo') {
      const last = this.redoable.at(-1);
      return last && 'item' in last ? last.item : undefined;
    }
    const last = this.deletions.at(-1);
    return last && (this.editBalance <= last.editBalance || !this.simulation.editor.lastEdit) ? last.item : undefined;
  }

  private get lastUndoneEdit(): UndoneEdit | undefined {
    return this.redoable.findLast((each) => 'edit' in each);
  }

  private get redoable(): Undone[] {
    if (this.leftAt && !samePosition(this.leftAt, this.simulation.position)) {
      this.undone = [];
      this.leftAt = null;
    }
    return this.undone;
  }

  /** What each would take back or make again. */
  get offers(): { readonly undo: string | null; readonly redo: string | null } {
    const { editor, world } = this.simulation;
    const text = (item: TrashedItem | undefined, edit: Edit | undefined): string | null =>
      item?.text ?? (edit ? describeEdit(world.kind, edit) : null);
    return {
      undo: text(this.deletionDue('undo'), editor.lastEdit?.edit),
      redo: text(this.deletionDue('redo'), this.lastUndoneEdit?.edit),
    };
  }

  delete(item: Item): void {
    this.trash(item);
    this.undone = [];
  }

  private trash(item: Item): void {
    deleteItem(this.simulation, item);
    this.deletions.push({
      item: trashOf(this.simulation.history).at(-1) as TrashedItem,
      editBalance: this.editBalance,
    });
  }

  /** Brings back anything that is in the trash, also out of turn. */
  restore({ kind, id }: Item): void {
    this.simulation.commit((file) => takeFromTrash(file, { kind, id }));
    this.deletions = this.deletions.filter(({ item }) => item.kind !== kind || item.id !== id);
  }

  /** Undoes or redoes a deletion, which leaves the world as it is. */
  reverseDeletion(way: 'undo' | 'redo'): void {
    const { redoable } = this;
    const item = this.deletionDue(way);
    if (!item) return;
    if (way === 'undo') this.restore(item);
    else this.trash(item);
    this.undone = way === 'undo' ? [...redoable, { item }] : redoable.slice(0, -1);
    this.leftAt = this.simulation.position;
  }

  /** Undoes the last edit. */
  *undo(): Seek {
    const { simulation, redoable } = this;
    const { position, history } = simulation;
    const { lastEdit } = simulation.editor;
    if (!lastEdit) return;
    simulation.commit();
    const isDroppable = !simulation.playhead.current.isInThePast && isDroppableEdit(history, position);
    const wasOnOwnBranch = this.isOnOwnBranch;
    yield* simulation.playhead.seek(
      { ...position, tick: lastEdit.tick, edits: lastEdit.number - 1 },
      { onDamage: this.onDamage, isStepBack: true },
    );
    this.editCorrection--;
    const owned = { ...position, branch: ownerOf(history.branchPath(position.branch), position) };
    const from = wasOnOwnBranch ? { ...position, branch: keptOwnerOf(history, owned) ?? owned.branch } : position;
    if (isDroppable) simulation.editor.dropLaterEdits();
    else this.branchOff(wasOnOwnBranch ? position.branch : null);
    this.undone = [...redoable, { edit: lastEdit.edit, from: isDroppable ? null : from, wasOnOwnBranch }];
    this.leftAt = simulation.position;
  }

  /** Redoes the last edit that was undone. */
  *redo(): Seek {
    const { simulation, redoable } = this;
    const last = redoable.at(-1);
    if (!last || !('edit' in last)) return;
    if (last.from) {
      const own = this.isOnOwnBranch ? simulation.position.branch : null;
      yield* simulation.playhead.seek(last.from, { onDamage: this.onDamage });
      this.editCorrection++;
      if (own !== null) simulation.editor.eraseBareBranch(own);
      if (last.wasOnOwnBranch) simulation.editor.forkIfInThePast();
    } else {
      simulation.editor.apply(last.edit);
    }
    this.undone = redoable.slice(0, -1);
    this.leftAt = simulation.position;
  }

  /** Whether the branch is one that the last undo started, and that holds nothing yet. */
  private get isOnOwnBranch(): boolean {
    const { history, position } = this.simulation;
    return Boolean(this.lastUndoneEdit?.from) && isBare(history, position.branch);
  }

  /** Several undos in a row share one branch. */
  private branchOff(spent: number | null): void {
    this.simulation.editor.forkIfInThePast();
    if (spent !== null) this.simulation.editor.eraseBareBranch(spent);
  }
}
