// Merges the folders of all the shards into the folder that one whole sweep would have written.
import { constants, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { InputError } from '../core/errors.ts';
import { formatCount } from '../core/numbers.ts';
import { replaceFile } from '../files/replace.ts';
import { worldFileOf } from './checkpoint.ts';
import { differences } from './fingerprint.ts';
import { FILES, headerOf, planIn, type Results, readResults } from './folder.ts';
import { describeShard, workOrder } from './shard.ts';
import { countRuns } from './tables.ts';

const MOST_NAMED = 20;

export function listed(items: readonly string[]): string {
  const rest = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(', ') + (rest > 0 ? ` and ${formatCount(rest)} more` : '');
}

/** Reports all the problems with these folders in one error, so that the user can fix them at once. */
export async function readShards(folders: readonly string[]): Promise<Results[]> {
  const faults: string[] = [];
  const found = folders.flatMap((folder) => {
    try {
      return [{ folder, ...headerOf(folder) }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
      return [];
    }
  });
  if (found.length === 0) throw new InputError(faults.join(' '));
  // The plan that most folders share is taken as the right one, whichever folder was named first.
  const groups = Map.groupBy(found, ({ fingerprint, shard }) => JSON.stringify([fingerprint, shard.count]));
  const [model] = [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most));
  const plan = planIn(model.folder);
  const { count } = model.shard;
  const shards = new Map<number, Results>();
  const unfinished: string[] = [];
  for (const { folder, fingerprint, shard } of found) {
    const differing = differences(plan, fingerprint);
    const duplicate = shards.get(shard.index);
    if (differing) {
      faults.push(`${folder} comes from another plan than ${model.folder}: they differ in their ${differing}.`);
    } else if (shard.count !== count) {
      faults.push(`${folder} holds ${describeShard(shard)}, but ${model.folder} holds ${describeShard(model.shard)}.`);
    } else if (duplicate) {
      faults.push(`${duplicate.folder} and ${folder} both hold ${describeShard(shard)}.`);
    } else {
      const results = await readResults(folder, plan);
      const { runs, waiting } = countRuns(results);
      if (waiting > 0) unfinished.push(`${describeShard(shard)} in ${folder} (${runs - waiting} of ${runs} runs)`);
      shards.set(shard.index, results);
    }
  }
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !shards.has(index));
  if (missing.length > 0) {
    const names = listed(missing.map((index) => `${index}/${count}`));
    faults.push(missing.length === 1 ? `Shard ${names} is missing.` : `Shards ${names} are missing.`);
  }
  if (unfinished.length > 0)
    faults.push(`Not finished: ${listed(unfinished)}. The same sweep command goes on with it.`);
  if (faults.length > 0) throw new InputError(faults.join(' '));
  return [...shards.values()];
}

/** Adds the runs that `target` lacks. Returns those whose world file should have been copied but is missing. */
export async function copyRuns(source: Results, target: Results): Promise<number[]> {
  const { plan, shard, journal } = source;
  const lostWorlds: number[] = [];
  if (plan.keep.worlds) mkdirSync(join(target.folder, FILES.worlds), { recursive: true });
  for (const run of workOrder(plan, shard)) {
    const entry = journal.entryOf(run);
    if (!entry || target.journal.has(run)) continue;
    if (plan.keep.worlds && journal.has(run)) {
      const from = worldFileOf(join(source.folder, FILES.worlds), run);
      const to = worldFileOf(join(target.folder, FILES.worlds), run);
      if (existsSync(from)) replaceFile(to, (temp) => copyFileSync(from, temp, constants.COPYFILE_FICLONE));
      else lostWorlds.push(run);
    }
    target.journal.append(entry);
    await nextTurn();
  }
  return lostWorlds;
}
