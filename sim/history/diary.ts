// A branch's story: the world's events, the user's notes, and the user's edits, each as a sentence.
import { formatCount } from '../core/numbers.ts';
import type { Params } from '../core/params.ts';
import type { WorldKind } from '../core/world.ts';
import type { Edit } from './edits.ts';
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
  /** The band of descent that it is about. */
  readonly band: number | null;
  /** The last edits of a burst. */
  readonly parts?: readonly DiaryEntry[];
}

/** Edits that follow each other this closely are one entry in the window. */
const BURST_TICKS = 100;
/** Enough for every move of a game of five in a row. */
const MOST_PARTS = 400;

const sentence = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);

function tell(kind: WorldKind, edit: Edit, before: Params): string {
  if (edit.type === 'action') return sentence(edit.text);
  const changes = Object.entries(edit.params).map(
    ([name, value]) => `“${kind.params[name].label}” from ${before[name]} to ${value}`,
  );
  return `Changed ${changes.join(', ')}.`;
}

/** In order. */
export function diaryOf(file: WorldFile, branch: number): DiaryEntry[] {
  const line = file.lineOf(branch);
  let params = file.firstParams();
  const edits = file.edits(line).map(({ tick, number, edit }): DiaryEntry => {
    const text = tell(file.kind, edit, params);
    if (edit.type === 'params') params = { ...params, ...edit.params };
    return { id: null, tick, edits: number, kind: EDIT, text, band: null };
  });
  const written = file.diary(line).map(({ branch: _, family, ...entry }): DiaryEntry => ({ ...entry, band: family }));
  return [...edits, ...written].sort((a, b) => a.tick - b.tick || a.edits - b.edits);
}

/** A burst of edits becomes one entry, at the last of them. */
export function withBurstsJoined(entries: readonly DiaryEntry[]): DiaryEntry[] {
  const bursts: DiaryEntry[][] = [];
  for (const entry of entries) {
    const last = bursts.at(-1)?.at(-1);
    const goesOn = entry.kind === EDIT && last?.kind === EDIT && entry.tick - last.tick <= BURST_TICKS;
    if (goesOn) bursts[bursts.length - 1].push(entry);
    else bursts.push([entry]);
  }
  return bursts.flatMap((burst) => {
    const last = burst[burst.length - 1];
    if (burst.length <= 3) return burst;
    const since = burst[0].tick < last.tick ? ` since tick ${formatCount(burst[0].tick)}` : '';
    const text = `Made ${formatCount(burst.length)} changes${since}. The last: ${last.text}`;
    return { ...last, text, parts: burst.slice(-MOST_PARTS) };
  });
}

/** Call it within a transaction. The world's own entries cannot be deleted. */
export function deleteNote({ db }: WorldFile, id: number): void {
  db.prepare('DELETE FROM diary WHERE id = ? AND kind = ?').run(id, NOTE);
}
