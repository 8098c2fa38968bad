// A branch's history is its own rows, and its ancestors' rows up to where it left them.

/** A moment in a history. Several can share a tick, since an edit takes no time. */
export interface Position {
  readonly branch: number;
  readonly tick: number;
  /** How many edits have been made since the world began. */
  readonly edits: number;
}

export interface Branch {
  readonly id: number;
  readonly name: string;
  readonly parent: number | null;
  readonly forkTick: number;
  readonly forkEdits: number;
  readonly lastTick: number;
}

/** From the first branch to the given one: the last moment of each that belongs to the line. */
export type Line = readonly Position[];

export const ALL_EDITS = Number.MAX_SAFE_INTEGER;

export function lineTo(branches: readonly Branch[], id: number): Line {
  const line: Position[] = [];
  let [tick, edits] = [Number.MAX_SAFE_INTEGER, ALL_EDITS];
  for (let branch = branches.find((each) => each.id === id); branch; ) {
    line.unshift({ branch: branch.id, tick, edits });
    [tick, edits] = [Math.min(tick, branch.forkTick), Math.min(edits, branch.forkEdits)];
    const { parent } = branch;
    branch = branches.find((each) => each.id === parent);
  }
  return line;
}

export const isNoLaterThan = (moment: Omit<Position, 'branch'>, limit: Omit<Position, 'branch'>): boolean =>
  moment.tick <= limit.tick && moment.edits <= limit.edits;

export const isOnLine = (line: Line, position: Position): boolean =>
  line.some((end) => end.branch === position.branch && isNoLaterThan(position, end));

/** The oldest branch that a moment on this line belongs to. */
export const ownerOf = (line: Line, moment: Omit<Position, 'branch'>): number =>
  (line.find((end) => isNoLaterThan(moment, end)) ?? line[line.length - 1]).branch;

export const samePosition = (a: Position, b: Position): boolean =>
  a.branch === b.branch && a.tick === b.tick && a.edits === b.edits;
