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

/** From the first branch to the given one: the last moment of each that the given one inherits. */
export type BranchPath = readonly Position[];

export const ALL_EDITS = Number.MAX_SAFE_INTEGER;

export function branchPathTo(branches: readonly Branch[], id: number): BranchPath {
  const byId = new Map<number | null, Branch>(branches.map((branch) => [branch.id, branch]));
  const path: Position[] = [];
  let end = { tick: Number.MAX_SAFE_INTEGER, edits: ALL_EDITS };
  for (let branch = byId.get(id); branch; branch = byId.get(branch.parent)) {
    path.push({ branch: branch.id, ...end });
    end = { tick: Math.min(end.tick, branch.forkTick), edits: Math.min(end.edits, branch.forkEdits) };
  }
  return path.reverse();
}

/** Whether every branch descends from one that has no parent. */
export function areRooted(branches: readonly Branch[]): boolean {
  const children = Map.groupBy(branches, ({ parent }) => parent);
  const reached = new Set(children.get(null));
  for (const { id } of reached) for (const child of children.get(id) ?? []) reached.add(child);
  return reached.size === branches.length;
}

export const isNoLaterThan = (moment: Omit<Position, 'branch'>, limit: Omit<Position, 'branch'>): boolean =>
  moment.tick <= limit.tick && moment.edits <= limit.edits;

export const isOnPath = (path: BranchPath, position: Position): boolean =>
  path.some((end) => end.branch === position.branch && isNoLaterThan(position, end));

/** The oldest branch that a moment on this path belongs to. */
export const ownerOf = (path: BranchPath, moment: Omit<Position, 'branch'>): number =>
  (path.find((end) => isNoLaterThan(moment, end)) ?? path[path.length - 1]).branch;

export const samePosition = (a: Position, b: Position): boolean =>
  a.branch === b.branch && a.tick === b.tick && a.edits === b.edits;
