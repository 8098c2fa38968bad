import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import stubbornFs from 'stubborn-fs';
import * as z from 'zod/mini';

export const TEXT_SIZES: readonly number[] = [0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

const side = z.int().check(z.gte(200), z.lte(20_000));

const FIELDS = {
  recentFiles: z.array(z.string()),
  window: z.nullable(z.object({ width: side, height: side, maximised: z.boolean() })),
  place: z.nullable(z.object({ x: z.int(), y: z.int() })),
  textSize: z.literal(TEXT_SIZES),
};

type Values = { [Name in keyof typeof FIELDS]: z.output<(typeof FIELDS)[Name]> };

const MOST_BYTES = 1_000_000;
/** Short, since the window stands still meanwhile. */
const RETRY = { timeout: 500 } as const;

const checksumOf = (values: object): number => crc32(JSON.stringify(values));

export class Preferences {
  values: Values = { recentFiles: [], window: null, place: null, textSize: 1 };
  /** What to tell the user if some preferences could not be read. */
  readonly complaint: string | null;
  private readonly tempPath: string;

  constructor(private readonly path: string) {
    this.tempPath = `${path}.part`;
    // A complete temporary file is the newer of the two: another program held the file when it was to be replaced.
    this.complaint =
      this.read(this.tempPath) || !existsSync(path) || this.read(path)
        ? null
        : `${path} is damaged or was edited, so some preferences may not be as you left them. No world is affected.`;
  }

  /** Returns whether the whole file was valid. An invalid field gets its default, so the app always starts. */
  private read(path: string): boolean {
    try {
      if (statSync(path).size > MOST_BYTES) return false;
      const json: unknown = JSON.parse(readFileSync(path, 'utf8').trim());
      const { checksum, ...stored } = z.record(z.string(), z.unknown()).parse(json);
      const fields = Object.entries(FIELDS).filter(([name]) => name in stored);
      const valid = fields.filter(([name, shape]) => shape.safeParse(stored[name]).success);
      for (const [name, shape] of valid) Reflect.set(this.values, name, shape.parse(stored[name]));
      return valid.length === fields.length && (checksum === undefined || checksum === checksumOf(stored));
    } catch {
      return false;
    }
  }

  update(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    try {
      writeFileSync(this.tempPath, JSON.stringify({ ...this.values, checksum: checksumOf(this.values) }, null, 2));
      stubbornFs.retry.renameSync(RETRY)(this.tempPath, this.path);
    } catch (error) {
      // Preferences that cannot be saved still apply until the app quits.
      console.error(error);
    }
  }
}
