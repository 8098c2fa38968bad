import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import * as z from 'zod/mini';

export const TEXT_SIZES: readonly number[] = [0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];

const side = z.int().check(z.gte(200), z.lte(20_000));

/** A field that cannot be read falls back on its own, so the app always starts. */
const PREFERENCES = z.object({
  recentFiles: z.catch(z.array(z.string()), () => []),
  window: z.catch(z.nullable(z.object({ width: side, height: side, maximised: z.boolean() })), null),
  place: z.catch(z.nullable(z.object({ x: z.int(), y: z.int() })), null),
  textSize: z.catch(z.literal(TEXT_SIZES), 1),
});

type Values = z.output<typeof PREFERENCES>;

export class Preferences {
  values: Values;

  constructor(private readonly path: string) {
    try {
      this.values = PREFERENCES.parse(JSON.parse(readFileSync(path, 'utf8').trim()));
    } catch {
      this.values = PREFERENCES.parse({});
    }
  }

  update(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    try {
      writeFileSync(`${this.path}.part`, JSON.stringify(this.values, null, 2));
      renameSync(`${this.path}.part`, this.path);
    } catch (error) {
      // They hold until the app quits; no run depends on them.
      console.error(error);
    }
  }
}
