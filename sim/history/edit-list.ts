// The edits along a branch path, in order. Paths that share a past share its edits in memory.
import type { StampedEdit } from './edits.ts';

export class EditList {
  private storedLength: number;
  private readonly added: StampedEdit[] = [];

  /**
   * Each part holds one branch's own edits, from the first branch on, and none is empty. A part counts up to where
   * the next begins, and the last up to `length`.
   */
  constructor(
    private readonly parts: readonly (readonly StampedEdit[])[] = [],
    length: number = 0,
  ) {
    this.storedLength = length;
  }

  get length(): number {
    return this.storedLength + this.added.length;
  }

  /** The edit with this number, which counts from 1. */
  get(number: number): StampedEdit | undefined {
    if (number > this.storedLength) return this.added[number - this.storedLength - 1];
    const part = this.parts.findLast(([first]) => first?.number <= number);
    return part?.[number - part[0].number];
  }

  /** The edits that follow the first `count`. */
  after(count: number): StampedEdit[] {
    return Array.from({ length: this.length - count }, (_, index) => this.get(count + index + 1) as StampedEdit);
  }

  push(edit: StampedEdit): void {
    this.added.push(edit);
  }

  truncate(length: number): void {
    this.storedLength = Math.min(this.storedLength, length);
    this.added.length = length - this.storedLength;
  }
}
