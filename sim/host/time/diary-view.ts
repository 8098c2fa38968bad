// The diary as the window shows it, with each burst of edits joined into one entry. Only what has changed is worked
// out again, and only that is sent.
import { formatCount } from '../../core/numbers.ts';
import type { Params } from '../../core/params.ts';
import { type DiaryEntry, entryOfEdit, writtenEntriesOf } from '../../history/diary.ts';
import type { StampedEdit } from '../../history/edits.ts';
import type { WorldFile } from '../../history/world-file.ts';
import type { DiaryUpdate } from './messages.ts';

/** Edits that follow each other this closely are a burst. */
const BURST_TICKS = 100;
const FEWEST_JOINED = 4;
/** Enough for every move of a game of five in a row. */
const MOST_PARTS = 400;

interface DescribedEdit {
  readonly edit: StampedEdit;
  readonly entry: DiaryEntry;
  readonly params: Params;
  /** The index of the first edit of its burst, where no event or note breaks that. */
  readonly burstStart: number;
}

/** How many edits, and how many events and notes, a first part of the diary covers. */
interface Counts {
  readonly edits: number;
  readonly written: number;
}

interface Row {
  readonly entry: DiaryEntry;
  readonly end: Counts;
}

const strikeIn = ({ edit }: StampedEdit): string | undefined => (edit.type === 'calendar' ? edit.strike : undefined);

/** A strike joins only strikes of its own kind, so that no stroke of a brush hides it. */
const continuesBurst = (edit: StampedEdit, last: StampedEdit): boolean =>
  edit.tick - last.tick <= BURST_TICKS && strikeIn(edit) === strikeIn(last);

export class DiaryView {
  private readonly edits: DescribedEdit[] = [];
  private written: readonly DiaryEntry[] = [];
  private readonly rows: Row[] = [];
  private version = 0;

  constructor(private readonly file: WorldFile) {}

  /** With the version that the last call returned, only the entries that differ from it are given. */
  update(branch: number, knownVersion?: number): DiaryUpdate {
    const kept = this.updateRows({ edits: this.updateEdits(branch), written: this.updateWritten(branch) });
    const diaryKept = knownVersion === this.version ? kept : 0;
    return { diary: this.rows.slice(diaryKept).map(({ entry }) => entry), diaryKept, diaryVersion: ++this.version };
  }

  /** Returns how many are unchanged. The file gives the same object for as long as an edit is stored. */
  private updateEdits(branch: number): number {
    const { file, edits } = this;
    const editList = file.editList(file.branchPath(branch));
    while (edits.length > 0 && edits[edits.length - 1].edit !== editList.get(edits.length)) edits.pop();
    const unchanged = edits.length;
    for (const edit of editList.after(unchanged)) {
      const last = edits.at(-1);
      const burstStart = last && continuesBurst(edit, last.edit) ? last.burstStart : edits.length;
      edits.push({ edit, burstStart, ...entryOfEdit(file.kind, edit, last?.params ?? file.firstParams()) });
    }
    return unchanged;
  }

  /** Returns how many are unchanged. */
  private updateWritten(branch: number): number {
    const before = this.written;
    this.written = writtenEntriesOf(this.file, branch);
    const changed = this.written.findIndex(
      ({ id, edits, text }, at) => id !== before[at]?.id || edits !== before[at].edits || text !== before[at].text,
    );
    return changed < 0 ? this.written.length : changed;
  }

  /** Works back from the end until it meets a row that still holds. Returns how many do. */
  private updateRows(unchanged: Counts): number {
    const { rows } = this;
    const dropRowsPast = ({ edits, written }: Counts): void => {
      rows.length = rows.findLastIndex(({ end }) => end.edits <= edits && end.written <= written) + 1;
    };
    dropRowsPast(unchanged);
    const fresh: Row[] = [];
    let end: Counts = { edits: this.edits.length, written: this.written.length };
    for (;;) {
      dropRowsPast(end);
      const reached = rows.at(-1)?.end ?? { edits: 0, written: 0 };
      if (reached.edits === end.edits && reached.written === end.written) break;
      const { entry, start } = this.lastEntryOf(end);
      fresh.push({ entry, end });
      end = start;
    }
    const kept = rows.length;
    for (const row of fresh.reverse()) rows.push(row);
    return kept;
  }

  /** The entry that ends a first part of the diary, and what is left before it. */
  private lastEntryOf({ edits, written }: Counts): { readonly entry: DiaryEntry; readonly start: Counts } {
    const lastWritten: DiaryEntry | undefined = this.written[written - 1];
    if (lastWritten && lastWritten.edits >= edits)
      return { entry: lastWritten, start: { edits, written: written - 1 } };
    const { entry: last, burstStart } = this.edits[edits - 1];
    const first = Math.max(burstStart, lastWritten?.edits ?? 0);
    if (edits - first < FEWEST_JOINED) return { entry: last, start: { edits: edits - 1, written } };
    const firstTick = this.edits[first].entry.tick;
    const since = firstTick < last.tick ? ` since tick ${formatCount(firstTick)}` : '';
    const text = `Made ${formatCount(edits - first)} changes${since}. The last: ${last.text}`;
    const parts = this.edits.slice(Math.max(first, edits - MOST_PARTS), edits).map(({ entry }) => entry);
    return { entry: { ...last, text, parts }, start: { edits: first, written } };
  }
}
