// Where the diary's entries go on the timeline, however many there are.

/** As shares of the width. Closer than the first, a mark is a mere dot; closer than the second, entries share one. */
const ICON_SHARE = 0.025;
const DOT_SHARE = 0.004;

export interface Mark<Entry> {
  readonly share: number;
  readonly hasIcon: boolean;
  readonly entries: Entry[];
}

/** The entries are in order. */
export function marksOf<Entry>(entries: readonly Entry[], shareOf: (entry: Entry) => number): Mark<Entry>[] {
  const marks: Mark<Entry>[] = [];
  let lastIconAt = -1;
  for (const entry of entries) {
    const share = shareOf(entry);
    const last = marks.at(-1);
    if (last && share - last.share < DOT_SHARE) {
      last.entries.push(entry);
      continue;
    }
    const hasIcon = share - lastIconAt >= ICON_SHARE;
    if (hasIcon) lastIconAt = share;
    marks.push({ share, hasIcon, entries: [entry] });
  }
  return marks;
}
