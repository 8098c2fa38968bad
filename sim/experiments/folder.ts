// A folder of results. It belongs to one shard of one plan, and has one writer at a time.
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, codeOf, InputError } from '../core/errors.ts';
import { type Connection, connect } from '../history/database.ts';
import { differences, fingerprintOf } from './fingerprint.ts';
import { createJournal, type Entry, type Header, Journal, readHeader } from './journal.ts';
import type { Plan } from './plan.ts';
import { readPlanFile, writePlanFile } from './plan-file.ts';
import { describeShard, type Shard } from './shard.ts';

export const FILES = {
  journal: 'runs.jsonl',
  plan: 'sweep-plan.json',
  results: 'results.csv',
  resultsSoFar: 'results-so-far.csv',
  summary: 'summary.csv',
  series: 'series.csv',
  seriesMeans: 'series-means.csv',
  failures: 'failures.csv',
  decimalComma: 'decimal-comma',
  worlds: 'worlds',
  unfinished: 'unfinished',
  slurm: 'slurm.sh',
} as const;

const LOCK = '.lock';
/** Long enough for a sweep that was just told to stop to write its checkpoints. */
const LOCK_WAIT_MS = 3000;

export interface Results {
  readonly folder: string;
  readonly plan: Plan;
  readonly shard: Shard;
  readonly journal: Journal;
}

export const holdsSweep = (folder: string): boolean => existsSync(join(folder, FILES.journal));

export function headerOf(folder: string): Header {
  if (holdsSweep(folder)) return readHeader(join(folder, FILES.journal));
  if (!existsSync(folder)) throw new InputError(`Cannot open ${folder}: no such folder.`);
  throw new InputError(`${folder} is not a folder of a sweep's results: it has no ${FILES.journal}.`);
}

/** Refuses a folder in which this sweep would overwrite or mix with anything else. It changes nothing. */
export function checkFolder(folder: string, plan: Plan, shard: Shard): void {
  const elsewhere = 'Choose another folder.';
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new InputError(`${folder} is a file. ${elsewhere}`);
  if (!holdsSweep(folder)) {
    const taken = Object.values(FILES).find((name) => existsSync(join(folder, name)));
    if (taken) throw new InputError(`${folder} holds a ${taken} that is not from this plan. ${elsewhere}`);
    return;
  }
  const held = headerOf(folder);
  const differing = differences(plan, held.fingerprint);
  if (differing) {
    throw new InputError(
      `${folder} holds the results of another plan, which differs in its ${differing}. ${elsewhere}`,
    );
  }
  if (held.shard.index !== shard.index || held.shard.count !== shard.count) {
    throw new InputError(`${folder} is for ${describeShard(held.shard)}, not ${describeShard(shard)}. ${elsewhere}`);
  }
}

/** SQLite is used only for its file lock, which the system releases if the process is killed. */
function lock(folder: string): { close(): void } {
  let db: Connection;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    db = connect(join(folder, LOCK), { timeout: LOCK_WAIT_MS });
  } catch (error) {
    throw new InputError(`Cannot write ${folder}: ${causeOf(error)}.`);
  }
  try {
    db.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    // Any other error means that the disk has no locks, as on some clusters. The sweep then runs without one.
    if (codeOf(error) === 'SQLITE_BUSY') {
      db.close();
      throw new InputError(`Another sweep is writing to ${folder}.`);
    }
  }
  return db;
}

/** The folder's own copy of the plan, which must still be the one that its runs were made by. */
export function planIn(folder: string): Plan {
  const { fingerprint } = headerOf(folder);
  const path = join(folder, FILES.plan);
  const plan = readPlanFile(path);
  const differing = differences(plan, fingerprint);
  if (differing) throw new InputError(`${path} no longer fits the runs beside it: it differs in its ${differing}.`);
  return plan;
}

export async function readResults(folder: string, plan: Plan, onEntry?: (entry: Entry) => void): Promise<Results> {
  const { shard } = headerOf(folder);
  return { folder, plan, shard, journal: await Journal.read(join(folder, FILES.journal), plan, shard, onEntry) };
}

/** Creates or reopens the folder, and holds its lock while `write` runs. */
export async function withFolder<T>(
  { folder, plan, shard }: Omit<Results, 'journal'>,
  write: (results: Results) => T | Promise<T>,
): Promise<T> {
  checkFolder(folder, plan, shard);
  const held = lock(folder);
  let results: Results | undefined;
  try {
    // Another sweep may have taken it while we waited.
    checkFolder(folder, plan, shard);
    if (!holdsSweep(folder)) createJournal(join(folder, FILES.journal), { shard, fingerprint: fingerprintOf(plan) });
    if (!existsSync(join(folder, FILES.plan))) writePlanFile(join(folder, FILES.plan), plan);
    // A scene is read by each thread, so it has to be the folder's copy, which nobody edits meanwhile.
    results = await readResults(folder, plan.start && 'path' in plan.start ? planIn(folder) : plan);
    const answer = await write(results);
    results.journal.sync();
    return answer;
  } finally {
    results?.journal.close();
    held.close();
  }
}
