import { writeText } from '../files/replace.ts';
import type { WorldFile } from '../history/world-file.ts';

export interface TickRange {
  /** Both ends are included. */
  readonly from: number;
  readonly to: number;
  readonly every: number;
}

/** The table `generations` along one branch. Returns the number of rows. */
export function writeStatsCsv(path: string, file: WorldFile, branch: number, { from, to, every }: TickRange): number {
  let rows = 0;
  function* lines(): Generator<string> {
    yield `${file.generationColumns.join(',')}\n`;
    for (const row of file.generationsBetween(file.lineOf(branch), from, to)) {
      if ((row[0] - from) % every !== 0) continue;
      rows++;
      // Through Number, since a file from elsewhere could hold text that a spreadsheet would run.
      yield `${row.map(Number).join(',')}\n`;
    }
  }
  writeText(path, lines());
  return rows;
}
