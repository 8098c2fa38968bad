// A branch's diary: the world's events, the user's notes, and the user's edits, each as a sentence.
import type { Params } from '../core/params.ts';
import type { WorldKind } from '../core/world.ts';
import { describeEdit, type Edit, type StampedEdit } from './edits.ts';
import { keptEntries } from './trash.ts';
import type { WorldFile } from './world-file.ts';

export const NOTE = 'note';
const EDIT = 'edit';

export interface DiaryEntry {
  /** Null for an edit. */
  readonly id: number | null;
  readonly tick: number;
  /** How many edits had been made by then. */
  readonly edits: number;
  readonly kind: string;
  readonly text: string;
  /** The clade that it is about. */
  readonly clade: number | null;
  /** The last edits of a burst. */
  readonly parts?: readonly DiaryEntry[];
}

const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);

function describeWithOldValues(kind: WorldKind, edit: Edit, before: Params): string {
  if (edit.type !== 'params') return sentence(describeEdit(kind, edit));
  const changes = Object.entries(edit.params).map(
    ([name, value]) => `“${kind.params[name].label}” from ${(edit.before ?? before)[name]} to ${value}`,
  );
  return `Changed ${changes.join(', ')}.`;
}

/** An edit's entry, with the parameters after it. */
export function entryOfEdit(
  kind: WorldKind,
  { tick, number, edit }: StampedEdit,
  before: Params,
): { readonly entry: DiaryEntry; readonly params: Params } {
  const text = describeWithOldValues(kind, edit, before);
  const entryKind = (edit.type === 'calendar' && edit.strike) || EDIT;
  return {
    entry: { id: null, tick, edits: number, kind: entryKind, text, clade: null },
    params: edit.type === 'params' ? { ...before, ...edit.params } : before,
  };
}

const inOrder = (a: DiaryEntry, b: DiaryEntry): number => a.tick - b.tick || a.edits - b.edits;

/** The events and notes, in order. An event is stored at the tick that confirmed it, and listed at the one when it began. */
export function writtenEntriesOf(file: WorldFile, branch: number): DiaryEntry[] {
  const editList = file.editList(file.branchPath(branch));
  return keptEntries(file, branch)
    .map(({ branch: _, family, began, ...entry }): DiaryEntry => {
      if (began === null) return { ...entry, clade: family };
      let { edits } = entry;
      while ((editList.get(edits)?.tick ?? -1) >= began) edits--;
      return { ...entry, tick: began, edits, clade: family };
    })
    .sort(inOrder);
}

/** In order. */
export function diaryOf(file: WorldFile, branch: number): DiaryEntry[] {
  let params = file.firstParams();
  const edits = file.edits(file.branchPath(branch)).map((edit) => {
    const described = entryOfEdit(file.kind, edit, params);
    params = described.params;
    return described.entry;
  });
  return [...edits, ...writtenEntriesOf(file, branch)].sort(inOrder);
}
