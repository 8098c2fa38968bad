// Rewinding, branches, the diary and descent.
import type { Ancestor, Descent, GenotypeFacts } from '../../core/descent.ts';
import type { Branch } from '../../history/branch-path.ts';
import type { Usage } from '../../history/budget.ts';
import type { DiaryEntry } from '../../history/diary.ts';
import type { Item, TrashedItem } from '../../history/trash.ts';
import type { Call, On } from '../call-types.ts';

export type { Branch, DiaryEntry, Item, TrashedItem, Usage };

interface NamedSnapshot {
  readonly id: number;
  readonly name: string;
  readonly tick: number;
  readonly branch: number;
  /** Whether it lies in the past or the stored future of the current branch. */
  readonly isOnPath: boolean;
  readonly thumbnail: Uint8Array | null;
}

export interface History {
  readonly snapshots: readonly NamedSnapshot[];
  readonly branches: readonly Branch[];
  readonly diary: readonly DiaryEntry[];
  /** What has been deleted and can be brought back, the latest last. */
  readonly trash: readonly TrashedItem[];
}

export interface DiaryUpdate {
  /** How many entries of the version that the page knows still hold. */
  readonly diaryKept: number;
  /** The entries that follow those. */
  readonly diary: readonly DiaryEntry[];
  readonly diaryVersion: number;
}

export interface Destination {
  /** As a number, or as typed. Past the end of the branch, the world runs on to it. */
  readonly tick: number | string;
  /** Without it, after all the edits of that tick. */
  readonly edits?: number;
  /** A genotype to follow a creature of, once there. */
  readonly follow?: Pick<GenotypeFacts, 'born' | 'place'>;
}

/** A seek replies with true if it ran to its end, and false if it was cancelled. */
export interface TimeCalls {
  goToTick: Call<On<Destination>, boolean>;
  stepBack: Call<On<{ readonly ticks: number }>, boolean>;
  goToSnapshot: Call<On<{ readonly id: number }>, boolean>;
  goToEnd: Call<On<{ readonly branch: number }>, boolean>;
  cancelSeek: Call<On>;
  undo: Call<On, boolean>;
  redo: Call<On, boolean>;
  /** Runs another branch beside this one, or with null ends that. */
  compare: Call<On<{ readonly branch: number | null }>, boolean>;
  /** Makes the compared branch the open one. */
  swapBranches: Call<On>;
  history: Call<On<{ readonly diaryVersion?: number }>, History & DiaryUpdate>;
  takeSnapshot: Call<On<{ readonly name: string }>>;
  renameBranch: Call<On<{ readonly id: number; readonly name: string }>>;
  addNote: Call<On<{ readonly text: string; readonly tick: number }>>;
  deleteItem: Call<On<Item>>;
  restoreItem: Call<On<Item>>;
  pauseAt: Call<On<{ readonly kinds: readonly string[] }>>;
  usage: Call<On, Usage>;
  setBudget: Call<On<{ readonly megabytes: string }>, Usage>;
  descent: Call<On, Descent | null>;
  /** Of the followed creature. */
  ancestors: Call<On, readonly Ancestor[]>;
}
