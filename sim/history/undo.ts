// Undo seeks to the moment before the last edit. If the world has run on since that edit, a new branch starts there and
// the old one is kept; if not, the edit is dropped. Redo is possible until the position changes in another way.
// Deletions are undone in order with the edits, by taking the item out of the trash.

import { ownerOf, type Position, samePosition } from './branch-path.ts';
import { isBare, isDroppableEdit } from './branches.ts';
import { describeEdit, type Edit } from './edits.ts';
import { deleteItem } from './history-changes.ts';
import type { Seek } from './seek.ts';
import type { Simulation } from './simulation.ts';
import { type Item, keptOwnerOf, type TrashedItem, takeFromTrash, trashOf } from './trash.ts';

interface UndoneEdit {
  readonly edit: Edit;
  /** The position before the undo. Null if the edit was dropped. */
  readonly from: Position | null;
  /** Whether that was the end of a branch that an earlier undo had started. */
  readonly wasOnUndoBranch: boolean;
}

type Undone = UndoneEdit | { readonly item: TrashedItem };

interface Deletion {
  readonly item: TrashedItem;
  /** The value of `netEdits` when it was deleted. */
  readonly netEdits: number;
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
    // The trash outlasts a crash, so its items can still be restored by undo.
    this.deletions = trashOf(simulation.history).map((item) => ({ item, netEdits: this.netEdits }));
  }

  /** The edits that have been made and not undone, since the simulation was opened. */
  private get netEdits(): number {
    return this.simulation.editor.editsMade + this.editCorrection;
  }

  /** The deletion that undo would take back or redo make again, unless an edit comes first. */
  deletionDue(way: 'undo' | 'redo'): TrashedItem | undefined {
    if (way === 'redo') {
      const last = this.redoable.at(-1);
      return last && 'item' in last ? last.item : undefined;
    }
    const last = this.deletions.at(-1);
    return last && (this.netEdits <= last.netEdits || !this.simulation.editor.lastEdit) ? last.item : undefined;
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

  /** The descriptions of what undo and redo would do. */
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
      netEdits: this.netEdits,
    });
  }

  /** Brings back anything that is in the trash, in any order. */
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
    const wasOnUndoBranch = this.isOnUndoBranch;
    yield* simulation.playhead.seek(
      { ...position, tick: lastEdit.tick, edits: lastEdit.number - 1 },
      { onDamage: this.onDamage, isStepBack: true },
    );
    this.editCorrection--;
    const owned = { ...position, branch: ownerOf(history.branchPath(position.branch), position) };
    const from = wasOnUndoBranch ? { ...position, branch: keptOwnerOf(history, owned) ?? owned.branch } : position;
    if (isDroppable) simulation.editor.dropLaterEdits();
    else this.branchOff(wasOnUndoBranch ? position.branch : null);
    this.undone = [...redoable, { edit: lastEdit.edit, from: isDroppable ? null : from, wasOnUndoBranch }];
    this.leftAt = simulation.position;
  }

  /** Redoes the last edit that was undone. */
  *redo(): Seek {
    const { simulation, redoable } = this;
    const last = redoable.at(-1);
    if (!last || !('edit' in last)) return;
    if (last.from) {
      const undoBranch = this.isOnUndoBranch ? simulation.position.branch : null;
      yield* simulation.playhead.seek(last.from, { onDamage: this.onDamage });
      this.editCorrection++;
      if (undoBranch !== null) simulation.editor.eraseBareBranch(undoBranch);
      if (last.wasOnUndoBranch) simulation.editor.forkIfInThePast();
    } else {
      simulation.editor.apply(last.edit);
    }
    this.undone = redoable.slice(0, -1);
    this.leftAt = simulation.position;
  }

  /** Whether the current branch is one that the last undo started, and that holds nothing yet. */
  private get isOnUndoBranch(): boolean {
    const { history, position } = this.simulation;
    return Boolean(this.lastUndoneEdit?.from) && isBare(history, position.branch);
  }

  /** Starts a branch, and erases the empty one that the undo before started, so that undos in a row leave only one. */
  private branchOff(previous: number | null): void {
    this.simulation.editor.forkIfInThePast();
    if (previous !== null) this.simulation.editor.eraseBareBranch(previous);
  }
}
