// Reads and checks each stored edit once, and keeps it.
import * as z from 'zod/mini';
import { NATURAL } from '../core/scene-lists.ts';
import type { WorldKind } from '../core/world.ts';
import type { BranchPath } from './branch-path.ts';
import { type Connection, formatOf } from './database.ts';
import { EditList } from './edit-list.ts';
import { checksumOf, readEdit, type StampedEdit } from './edits.ts';

const EDIT = z.object({ tick: NATURAL, number: NATURAL, edit: z.string(), checksum: z.nullable(NATURAL) });

export class EditReader {
  /** Each branch's own edits, as far as they have been read. */
  private readonly byBranch = new Map<number, StampedEdit[]>();

  constructor(
    private readonly db: Connection,
    private readonly kind: WorldKind,
  ) {}

  editListOf(path: BranchPath): EditList {
    const parts: StampedEdit[][] = [];
    let last: StampedEdit | undefined;
    for (const end of path) {
      const own = this.readUpTo(end.branch, end.edits);
      if (own.length === 0 || own[0].number > end.edits) continue;
      checkOrder(last ?? { tick: 0, number: 0 }, own[0]);
      parts.push(own);
      last = own[Math.min(own.length - 1, end.edits - own[0].number)];
    }
    return new EditList(parts, last?.number);
  }

  /** To be called when a branch's edits after this number are deleted. */
  forgetAfter(branch: number, number: number): void {
    const own = this.byBranch.get(branch) ?? [];
    while (own.length > 0 && own[own.length - 1].number > number) own.pop();
  }

  /** To be called when a branch's edits change in any other way than at their end. */
  forget(branch: number): void {
    this.byBranch.delete(branch);
  }

  private readUpTo(branch: number, lastNumber: number): StampedEdit[] {
    const own = this.byBranch.get(branch) ?? [];
    this.byBranch.set(branch, own);
    const known = own.at(-1) ?? { tick: -1, number: -1 };
    if (known.number >= lastNumber) return own;
    const sql = `SELECT tick, number, edit, ${formatOf(this.db) === 1 ? 'NULL' : 'checksum'} checksum FROM edits
      WHERE branch = ? AND (tick, number) > (?, ?) ORDER BY tick, number`;
    for (const row of this.db.prepare(sql).iterate(branch, known.tick, known.number)) {
      const { tick, number, edit, checksum } = EDIT.parse(row);
      if (number > lastNumber) break;
      if (own.length > 0) checkOrder(own[own.length - 1], { tick, number });
      if (checksum !== null && checksum !== checksumOf(tick, number, edit)) {
        throw new Error(`The one at tick ${tick} fails its checksum.`);
      }
      own.push({ tick, number, edit: readEdit(this.kind, JSON.parse(edit)) });
    }
    return own;
  }
}

function checkOrder(before: Omit<StampedEdit, 'edit'>, next: Omit<StampedEdit, 'edit'>): void {
  if (next.number !== before.number + 1 || next.tick < before.tick) throw new Error('One is missing.');
}
