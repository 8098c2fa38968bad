// @module-tag slow
import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { lagOf, peaksIn } from '../../sim/experiments/lessons/cycles.ts';
import { readLesson } from '../../sim/experiments/lessons/read-lesson.ts';
import { concluded } from '../../sim/experiments/lessons/report.ts';
import { shippedLessons } from '../../sim/experiments/lessons/shipped.ts';
import { WorldFactory } from '../../sim/experiments/world-factory.ts';
import { hostIn } from '../host/support.ts';
import { run, scratchFolder } from '../support/worlds.ts';
import { LESSON, planFile, rowsOf } from './support.ts';

const read = (changes) => readLesson(JSON.stringify({ ...LESSON, ...changes }));

it('ships six lessons whose worlds can be made', () => {
  const lessons = shippedLessons().map(({ text }) => readLesson(text));
  expect(new Set(lessons.map(({ id }) => id)).size).toBe(6);
  for (const { plan } of lessons.flatMap(({ groups }) => groups)) {
    expect(new WorldFactory(plan).worldOf(1, 1).stats().population).toBeGreaterThan(0);
  }
});

it('keeps the keys under which learners’ progress is stored, even for a lesson that was reworded', () => {
  const { page } = hostIn(scratchFolder()('runs'));
  const keys = page('lessons', { own: [] }).map(({ key }) => key.slice(0, 8));
  expect(keys).toEqual(['5e4c0d44', 'f8deb516', 'd38e5d95', 'ed41764c', '24856403', '836d7147']);
});

it('opens a teacher’s lesson, concludes from the learner’s runs, exports them, and shows any of them again', async () => {
  const at = scratchFolder();
  const { host, page } = hostIn(at('runs'));
  const source = `\ufeff// Mine\r\n${JSON.stringify({ ...LESSON, title: '=1+1' })}`;
  const { text } = (await page('openLesson', { ticket: host.grant(planFile(at('mine.json'), source)) })).file;
  await page('saveLesson', { ticket: host.grant(at('copy.json')), text });
  expect(readLesson(readFileSync(at('copy.json'), 'utf8')).title).toBe('=1+1');

  const { job } = await page('runLesson', { text });
  const state = await vi.waitUntil(() => [page('job', { job })].find((each) => each.state !== 'running'), 60_000);
  const { runs, series, conclusion } = state.result;
  expect(conclusion).toEqual({
    isAsTaught: true,
    supports: 1,
    text: '64 lived. 2 dark worlds died at 5, light ones at none.',
  });
  expect(series[1][1].lines[0].mean).toEqual([64, 64, 64, 64, 64, 0, 0, 0, 0, 0, 0]);

  await page('exportLesson', { ticket: host.grant(at('class.csv')), text, name: '@Zoë', prediction: 0, runs });
  const rows = rowsOf(at('class.csv'));
  expect(new Set(rows.map(({ seed }) => seed)).size).toBe(4);
  const whose = { lesson: "'=1+1", learner: "'@Zoë", prediction: 'Both live.' };
  expect(rows[1]).toMatchObject({ ...whose, group: 'light', replicate: '2', diedAt: '', bots: '64' });
  expect(rows[2]).toMatchObject({ ...whose, group: 'dark', replicate: '1', diedAt: '5', bots: '0' });

  await page('watchLesson', { text, group: 1, seed: Number(rows[2].seed) });
  await page('play', { running: false });
  const { world } = host.current.simulation;
  expect(digestOf(run(world, 10 - world.setup.tick))).toBe(rows[2].digest);

  const broken = planFile(at('broken.json'), { ...LESSON, scene: { ...LESSON.scene, founders: [[99]] } });
  await expect(page('openLesson', { ticket: host.grant(broken) })).rejects.toThrow(
    /broken.json: groups.light.*founders/,
  );
  expect(() => host.open(at('copy.json'))).toThrow('This is a lesson');
});

it('draws another conclusion where the runs came out otherwise', () => {
  const runs = [[{ values: [null, 60] }], [{ values: [null, 40] }, { values: [null, 50] }]];
  expect(concluded(read(), runs)).toEqual({ isAsTaught: false, supports: null, text: 'In the dark, 45 lived.' });
});

it('gives a lesson another code when its runs change, but not its words or its number of runs', () => {
  expect(read({ title: 'Other', replicates: 9 }).id).toBe(read().id);
  expect(read({ groups: { ...LESSON.groups, dark: { params: { sunTop: 1 } } } }).id).not.toBe(read().id);
});

it.each([
  [{ vivariumLesson: undefined }, 'This is not a lesson'],
  [{ vivariumLesson: 2, sound: 'on' }, 'needs a newer Vivarium'],
  [{ questoin: '?' }, 'Did you mean question?'],
  [{ explanation: ' ' }, 'explanation is missing'],
  [{ predictions: ['One'] }, 'predictions must have from 2 to 6 entries, not 1'],
  [{ replicates: 1e9 }, 'replicates must be a whole number from 1 to 100'],
  [{ groups: { a: { width: 4096, height: 4096 } } }, '512x512 at most'],
  [{ groups: { a: { seed: 1 } } }, 'groups.a: A lesson has no seed'],
  [{ groups: { 'a.b': {} } }, '"a.b" cannot be a name in groups'],
  [{ measures: { learner: { mean: 'population' } } }, 'has such a column already'],
  [{ measures: { waves: { peaks: 'population', from: 3 } } }, 'from does not go with peaks'],
  [{ charts: [{ dots: 'diedat' }, { dots: 'bot' }] }, 'Entry 2 of charts: Unknown measure "bot". Did you mean bots?'],
  [{ conclusions: [{ text: '{drak.bots.mean}' }] }, 'Did you mean dark?'],
  [{ conclusions: [{ text: '{dark.bots.mean' }] }, 'not one of a pair'],
  [{ conclusions: [LESSON.conclusions[0]] }, 'The last of the conclusions'],
])('refuses %j', (changes, cause) => {
  expect(() => read(changes)).toThrow(cause);
});

it('finds the peaks of a wave and the lag of its follower, and no peak in a ripple', () => {
  const ticks = Array.from({ length: 100 }, (_, index) => 2 * index);
  const wave = (height, delay) => ticks.map((tick) => 100 - height * Math.cos((2 * Math.PI * (tick - delay)) / 48));
  expect(peaksIn(wave(50, 0)).map((index) => ticks[index])).toEqual([24, 72, 120, 168]);
  expect(lagOf(ticks, wave(50, 10), wave(50, 0))).toBe(10);
  expect(lagOf(ticks, wave(50, 0), wave(50, 10))).toBe(-10);
  expect(peaksIn(wave(10, 0))).toEqual([]);
  expect(lagOf(ticks, wave(10, 0), wave(50, 0))).toBeNull();
});
