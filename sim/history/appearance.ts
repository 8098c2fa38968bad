// How the window draws a world that has styles. It holds for every tick and branch, so no snapshot has it.
import * as z from 'zod/mini';
import { MAX_PALETTE_COLOURS, type Palette } from '../core/picture.ts';
import { formatOf } from './database.ts';
import type { WorldFile } from './world-file.ts';

export interface Appearance {
  readonly style: string;
  readonly palette: Palette;
}

export const PALETTE: z.ZodMiniType<string[]> = z
  .array(z.string().check(z.regex(/^(#[0-9a-f]{6})?$/i)))
  .check(z.maxLength(MAX_PALETTE_COLOURS));
export const APPEARANCE: z.ZodMiniType<Appearance> = z.object({
  style: z.string().check(z.maxLength(100)),
  palette: PALETTE,
});

/** Null where there is none. A damaged one counts as none, since it must not keep a run from opening. */
export function appearanceOf({ db }: WorldFile): Appearance | null {
  if (formatOf(db) < 3) return null;
  const json = db.prepare('SELECT appearance FROM settings WHERE json_valid(appearance)').pluck().get();
  return APPEARANCE.safeParse(JSON.parse(String(json ?? null))).data ?? null;
}

/** Call it within a transaction. */
export function storeAppearance({ db }: WorldFile, appearance: Appearance): void {
  db.prepare('UPDATE settings SET appearance = ?').run(JSON.stringify(appearance));
}
