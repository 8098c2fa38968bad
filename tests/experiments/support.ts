import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { withFolder } from '../../sim/experiments/folder.ts';
import { readPlanFile } from '../../sim/experiments/plan-file.ts';
import { WHOLE } from '../../sim/experiments/shard.ts';
import { sweep } from '../../sim/experiments/sweep.ts';
import { writeTables } from '../../sim/experiments/tables.ts';

export const SMALL = { world: 'bots', size: '32x24', ticks: 40, seeds: [1, 2] };

/** A size and parameters with which a world of this kind is quick. */
export function smallOf({ name, sides }) {
  const side = sides.only?.[0] ?? 24;
  return { side, params: name === 'gomoku' ? { population: 4, challenges: 1 } : {} };
}

export function planFile(path, plan) {
  writeFileSync(path, typeof plan === 'string' ? plan : JSON.stringify(plan));
  return path;
}

export const rowsOf = (path, options = {}) => parse(readFileSync(path), { columns: true, bom: true, ...options });

/** Sweeps in this process, and returns the results with their tables written. */
export function swept(folder, json, { shard = WHOLE, jobs = 1, signal, listeners, withDecimalComma = false } = {}) {
  const plan = readPlanFile(planFile(`${folder}.json`, json));
  return withFolder({ folder, plan, shard }, async (results) => {
    await sweep(results, { jobs, signal, ...listeners });
    writeTables(results, withDecimalComma);
    return results;
  });
}
