// Reads a world file. Its rows are checked here, where they enter.

import * as z from 'zod/mini';
import { $ZodError } from 'zod/v4/core';
import { DamageError, damageOf, InputError } from '../core/errors.ts';
import { type Params, readStoredParams } from '../core/params.ts';
import { checkShape, readSide, SEEDS, TICKS } from '../core/setup.ts';
import type { Setup, WorldKind } from '../core/world.ts';
import { WORLD_KINDS } from '../worlds/registry.ts';
import {
  ALL_EDITS,
  areRooted,
  type Branch,
  type BranchPath,
  branchPathTo,
  isOnPath,
  ownerOf,
  type Position,
} from './branch-path.ts';
import { type Connection, explained, formatOf, openDatabase } from './database.ts';
import type { EditList } from './edit-list.ts';
import { EditReader } from './edit-reader.ts';
import type { StampedEdit } from './edits.ts';
import { type GenerationRow, selectGenerations, selectNextGeneration } from './generations.ts';
import { DEFAULT_BUDGET_BYTES, generationColumnsOf } from './schema.ts';

const upTo = (max: number): z.ZodMiniType<number> => z.int().check(z.gte(0), z.lte(max));
const tick = upTo(TICKS.max);
const count = upTo(ALL_EDITS);

const SETTINGS = z.object({
  world: z.string(),
  rulesVersion: count,
  seed: upTo(SEEDS.max),
  width: count,
  height: count,
  firstTick: tick,
});
const POSITION = z.object({ branch: count, tick, edits: count });
const BRANCH = z.object({
  id: count,
  name: z.string(),
  parent: z.nullable(count),
  forkTick: tick,
  forkEdits: count,
  lastTick: tick,
});
const BRANCHES = z.array(BRANCH).check(z.refine(areRooted));
const SNAPSHOT = z.extend(POSITION, { id: count, name: z.nullable(z.string()), digest: z.string(), bytes: count });

const ENTRY = z.extend(POSITION, {
  id: count,
  kind: z.string(),
  text: z.string(),
  family: z.nullable(count),
  began: z.nullable(tick),
});

export type StoredEntry = z.output<typeof ENTRY>;
export type Settings = z.output<typeof SETTINGS>;
export type Snapshot = z.output<typeof SNAPSHOT>;

/** For an id of something that has since been deleted. The file is not damaged. */
export const noLongerThere = (what: string): InputError => new InputError(`That ${what} is no longer there.`);

export class WorldFile {
  readonly kind: WorldKind;
  readonly settings: Settings;
  readonly generationColumns: readonly string[];
  readonly editReader: EditReader;

  constructor(
    readonly db: Connection,
    readonly path: string,
  ) {
    const sql = 'SELECT world, rules_version rulesVersion, seed, width, height, first_tick firstTick FROM settings';
    this.settings = this.onlyRow('settings', SETTINGS, sql);
    const { world, rulesVersion, width, height } = this.settings;
    const kind = WORLD_KINDS.find(({ name }) => name === world);
    if (!kind || rulesVersion > kind.rulesVersion) {
      const what = kind
        ? `version ${rulesVersion} of the rules of ${world}`
        : `a world called ${JSON.stringify(world)}`;
      throw new InputError(`${path} comes from a newer Vivarium: this one does not know ${what}.`);
    }
    this.kind = kind;
    this.generationColumns = generationColumnsOf(kind);
    this.editReader = new EditReader(db, kind);
    this.readChecked('size', () => [
      readSide(kind, 'width', width),
      readSide(kind, 'height', height),
      checkShape(kind, { width, height }),
    ]);
  }

  static open(path: string, mode: 'read' | 'write'): WorldFile {
    const db = openDatabase(path, mode);
    try {
      return new WorldFile(db, path);
    } catch (error) {
      db.close();
      throw error;
    }
  }

  /** Opens a file to read, and closes it afterwards. */
  static read<T>(path: string, action: (file: WorldFile) => T): T {
    const file = WorldFile.open(path, 'read');
    try {
      // A transaction gives a consistent view of the file, even while a run is writing to it.
      return file.db.transaction(action)(file);
    } catch (error) {
      throw explained(path, error);
    } finally {
      file.db.close();
    }
  }

  /** Calls `read`, and reports its failure as damage to the named part. */
  readChecked<T>(part: string, read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw this.damageIn(part, error);
    }
  }

  damageIn(part: string, error: unknown): DamageError {
    const cause = error instanceof $ZodError ? 'A value is impossible.' : damageOf(error);
    return new DamageError(`${this.path} is damaged, in its ${part}. ${cause}`);
  }

  private rows<Row>(part: string, shape: z.ZodMiniType<Row>, sql: string, ...values: number[]): Row[] {
    return this.readChecked(part, () => z.array(shape).parse(this.db.prepare(sql).all(...values)));
  }

  private onlyRow<Row>(part: string, shape: z.ZodMiniType<Row>, sql: string): Row {
    return this.readChecked(part, () => shape.parse(this.db.prepare(sql).get()));
  }

  private params(part: string, sql: string, ...values: number[]): Params {
    const json = String(
      this.db
        .prepare(sql)
        .pluck()
        .get(...values),
    );
    return this.readChecked(part, () => readStoredParams(this.kind.params, JSON.parse(json)));
  }

  /** A file that is only read stays in its format, and lacks what later ones added. */
  private get isFirstFormat(): boolean {
    return formatOf(this.db) === 1;
  }

  firstParams(): Params {
    return this.params('settings', 'SELECT first_params FROM settings');
  }

  paramsOf(snapshot: number): Params {
    return this.params('snapshots', 'SELECT params FROM snapshots WHERE id = ?', snapshot);
  }

  /** A grid may grow, so a snapshot can have a size of its own. */
  setupOf({ id, tick }: Snapshot): Setup {
    const { kind, settings } = this;
    const sql = 'SELECT width, height FROM snapshots WHERE id = ?';
    const own = this.isFirstFormat ? undefined : this.db.prepare<[number], Record<string, unknown>>(sql).get(id);
    const side = (name: 'width' | 'height'): number => readSide(kind, name, own?.[name] ?? settings[name]);
    const size = this.readChecked('snapshots', () => ({ width: side('width'), height: side('height') }));
    this.readChecked('snapshots', () => checkShape(kind, size));
    return { seed: settings.seed, tick, ...size, params: this.paramsOf(id) };
  }

  /** The bytes that the file is to stay within. */
  budget(): number {
    if (this.isFirstFormat) return DEFAULT_BUDGET_BYTES;
    return this.onlyRow('settings', z.object({ budget: count }), 'SELECT budget FROM settings').budget;
  }

  /** The events and notes of one branch path, or of all branches, in order. */
  diary(path?: BranchPath): StoredEntry[] {
    const began = formatOf(this.db) < 3 ? 'NULL' : 'began';
    const sql = `SELECT id, branch, tick, edits, kind, text, family, ${began} began FROM diary ORDER BY tick, edits, id`;
    const entries = this.isFirstFormat ? [] : this.rows('diary', ENTRY, sql);
    return path ? entries.filter((entry) => isOnPath(path, entry)) : entries;
  }

  /** Where the world stood when the file was last written. */
  cursor(): Position {
    const cursor = this.onlyRow('settings', POSITION, 'SELECT branch, tick, edits FROM settings');
    if (!this.branches().some(({ id }) => id === cursor.branch)) {
      throw new DamageError(`${this.path} is damaged: branch ${cursor.branch} is missing.`);
    }
    return cursor;
  }

  branches(): Branch[] {
    const sql = 'SELECT id, name, parent, fork_tick forkTick, fork_edits forkEdits, last_tick lastTick FROM branches';
    return this.readChecked('branches', () => BRANCHES.parse(this.db.prepare(`${sql} ORDER BY id`).all()));
  }

  branch(id: number): Branch {
    const branch = this.branches().find((each) => each.id === id);
    if (!branch) throw noLongerThere('branch');
    return branch;
  }

  /** Whether the branch has statistics after its last tick, which is a sign of damage. */
  overrunsItsEnd(branch: number): boolean {
    const sql = 'SELECT 1 FROM branches JOIN generations ON branch = id AND tick > last_tick WHERE id = ?';
    return this.db.prepare(sql).get(branch) !== undefined;
  }

  /** The last moment of a branch. */
  endOf(branch: number): Position {
    return { branch, tick: this.branch(branch).lastTick, edits: ALL_EDITS };
  }

  branchPath(branch: number): BranchPath {
    return branchPathTo(this.branches(), branch);
  }

  /** Only what has been added since the last call is read. */
  editList(path: BranchPath): EditList {
    return this.readChecked('edits', () => this.editReader.editListOf(path));
  }

  /** In order. */
  edits(path: BranchPath): StampedEdit[] {
    return this.editList(path).after(0);
  }

  /** From the earliest to the latest. */
  snapshots(): Snapshot[] {
    const sql = 'SELECT id, branch, tick, edits, name, digest, bytes FROM snapshots ORDER BY tick, edits, id';
    return this.rows('snapshots', SNAPSHOT, sql);
  }

  thumbnail(snapshot: number): Uint8Array | null {
    const png = this.db.prepare('SELECT thumbnail FROM snapshots WHERE id = ?').pluck().get(snapshot);
    return png instanceof Uint8Array ? new Uint8Array(png) : null;
  }

  /** The rows of the given ticks, in `generationColumns`. A tick that is not stored is left out. */
  generationsAt(path: BranchPath, ticks: readonly number[]): GenerationRow[] {
    const select = selectGenerations(this.db, this.kind, 'branch = ? AND tick = ?');
    return ticks.flatMap((each) => select(ownerOf(path, { tick: each, edits: 0 }), each));
  }

  /** For each tick, its row, or else the next that thinning has left. No row comes twice. */
  generationsNear(path: BranchPath, ticks: readonly number[]): GenerationRow[] {
    const select = selectNextGeneration(this.db, this.kind);
    const rows: GenerationRow[] = [];
    for (const each of ticks) {
      const [row] = select(ownerOf(path, { tick: each, edits: 0 }), each);
      if (row && row[0] <= ticks[ticks.length - 1] && row[0] !== rows.at(-1)?.[0]) rows.push(row);
    }
    return rows;
  }
}
