// Stored files, as a Vivarium reads them whose bots have one statistic more.
import { copyFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { withTable } from '../../sim/export/tables/read.ts';
import { STATS } from '../../sim/export/tables/stats.ts';
import { missingStatistics, verifyHistory } from '../../sim/history/verify.ts';
import { WorldFile } from '../../sim/history/world-file.ts';
import { BotsEngine } from '../../sim/worlds/bots/engine.ts';
import { bots } from '../../sim/worlds/bots/index.ts';
import { hostIn } from '../host/support.ts';
import { fixture, hashOfFile, scratchFolder } from '../support/worlds.ts';
import { failOnDamage, query } from './support.ts';

const { stats } = BotsEngine.prototype;
const RELEASED = bots.stats;
const REFILL = { threads: 1, onDamage: failOnDamage, onProgress() {} };

// Among the others, and named like a word of SQL.
beforeEach(() => {
  bots.stats = RELEASED.toSpliced(1, 0, { name: 'order', label: 'Order', help: 'Twice the tick.' });
  vi.spyOn(BotsEngine.prototype, 'stats').mockImplementation(function () {
    return { ...stats.call(this), order: 2 * this.setup.tick };
  });
});

afterEach(() => {
  bots.stats = RELEASED;
  vi.restoreAllMocks();
});

it.each([1, 2, 3])('is missing, and never 0, for the old ticks of a file of format %i', async (format) => {
  const at = scratchFolder();
  const path = at('old.vivarium');
  copyFileSync(fixture(`format-${format}-bots.vivarium`), path);
  const exported = (from, to) => {
    const column = ({ header, rows }) => [header, ...rows].map((row) => String(row[2]));
    return WorldFile.read(path, (file) => withTable(file, file.cursor().branch, STATS, { from, to }, REFILL, column));
  };
  const verified = () => WorldFile.read(path, (file) => [verifyHistory(file, 1) > 0, missingStatistics(file)]);

  const before = hashOfFile(path);
  expect(exported(0, 1)).toEqual(['order', '', '']);
  expect(verified()).toEqual([true, ['order']]);
  expect(hashOfFile(path)).toBe(before);

  const { page, main, now, notices } = hostIn(at('runs'));
  main('open', { path });
  const end = now().lastTick;
  await page('goToTick', { tick: end + 2 });
  await page('goToTick', { tick: end - 1 });
  const series = page('series', { from: end - 1, to: end + 2 }).stats;
  expect(series.order).toEqual([null, null, 2 * end + 2, 2 * end + 4]);
  expect(series.population[0]).toBe(now().stats.population);
  main('save', { path, overwrite: true });
  expect(notices()).toEqual([]);
  expect(verified()).toEqual([true, ['order']]);

  // Rows that were thinned out, and are refilled by replay, are like their neighbours.
  query(path, `DELETE FROM generations WHERE tick IN (${end - 1}, ${end + 1})`);
  expect(exported(end - 1, end + 2)).toEqual(['order', '', '', `${2 * end + 2}`, `${2 * end + 4}`]);
});
