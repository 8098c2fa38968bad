import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { planIn, withFolder } from '../../sim/experiments/folder.ts';
import { executeRun } from '../../sim/experiments/run.ts';
import { WHOLE } from '../../sim/experiments/shard.ts';
import { writeTables } from '../../sim/experiments/tables.ts';
import { WorldFactory } from '../../sim/experiments/world-factory.ts';
import { BotsEngine } from '../../sim/worlds/bots/engine.ts';
import { bots } from '../../sim/worlds/bots/index.ts';
import { rowsOf } from '../experiments/support.ts';
import { scratchFolder } from '../support/worlds.ts';
import { expectReleasedTable, released } from './support.ts';

it('goes on with the released sweep once the bots have another statistic, which its earlier runs lack', async () => {
  const { stats } = BotsEngine.prototype;
  const usual = bots.stats;
  // Other files run in this process.
  onTestFinished(() => {
    bots.stats = usual;
    BotsEngine.prototype.stats = stats;
  });
  bots.stats = [...usual, { name: 'added', label: 'Added', help: 'Always 7.' }];
  BotsEngine.prototype.stats = function () {
    return { ...stats.call(this), added: 7 };
  };
  const folder = scratchFolder()('sweep');
  cpSync(released('sweep-half-done'), folder, { recursive: true });
  await withFolder({ folder, plan: planIn(folder), shard: WHOLE }, (results) => {
    // In this thread, since a worker would load the bots as they are built.
    const settings = { unfinished: join(folder, 'unfinished'), worlds: null, cores: 1 };
    for (const run of [3, 4]) {
      const result = executeRun(new WorldFactory(results.plan), run, settings, { mustStop: () => false, onTick() {} });
      results.journal.append(result);
    }
    writeTables(results, false);
  });
  for (const table of readdirSync(released('sweep-tables'))) expectReleasedTable(join(folder, table));
  const added = (table) => rowsOf(join(folder, table)).map((row) => row.added);
  expect(added('results.csv')).toEqual(['', '', '7', '7']);
  // Run 3 was stopped at tick 45, after two of its three rows.
  expect(added('series.csv')).toEqual(['', '', '', '', '', '', '', '', '7', '7', '7', '7']);
});
