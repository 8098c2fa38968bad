import { readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, expect, it } from 'vitest';
import { scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

let at;
let [host, page, main, now, notices] = [];

beforeEach(() => {
  at = scratchFolder();
  ({ host, page, main, now, notices } = hostIn(at('runs')));
});

const size = { width: 32, height: 32 };
const listed = (key) => [...host.current.simulation.world.contents()[key]];
const brush = (name, x, y) => page('act', { action: { brush: name, size: 1, path: [[x, y]] } });

it('keeps the walls as they stand, painted and erased, and says where the run is that was left', () => {
  page('create', { world: 'bots', options: { preset: 'islands', seed: 0, size } });
  const [erased, ...others] = listed('walls');
  brush('erase', erased.x, erased.y);
  brush('wall', 0, 0);
  page('startAgain', {});
  expect(listed('walls')).toEqual([{ x: 0, y: 0 }, ...others]);
  expect(host.current.info).toMatchObject({ preset: 'islands', seed: expect.toSatisfy((seed) => seed > 0) });
  expect(notices().at(-1)).toMatch(/size, settings and walls\. .*Recent Runs/);
  expect(page('recentRuns', null).runs).toMatchObject([{ seed: 0 }]);
});

it('keeps the walls of a saved world, and names the file where Recent Runs lacks the run', () => {
  page('create', { world: 'bots', options: { size } });
  brush('wall', 3, 4);
  main('save', { path: at('mine.vivarium'), overwrite: true });
  main('open', { path: at('mine.vivarium') });
  page('startAgain', {});
  expect(listed('walls')).toEqual([{ x: 3, y: 4 }]);
  expect(notices().at(-1)).toMatch(/in mine\.vivarium\.$/);
  expect(page('recentRuns', null).runs).toEqual([]);
});

it('keeps the name, the settings and the founders of a scene, and the events to pause at, time after time', () => {
  const scene = { world: 'bots', ...size, params: { upkeep: 3 }, founders: [[20, 30]] };
  writeFileSync(at('pond.json'), JSON.stringify(scene));
  main('open', { path: at('pond.json') });
  page('pauseAt', { kinds: ['crash'] });
  page('startAgain', {});
  page('startAgain', {});
  expect(now()).toMatchObject({ title: 'pond', params: { upkeep: 3 }, pauseAt: ['crash'] });
  expect(new Set(listed('bots').map(({ genome }) => genome.slice(0, 3).join()))).toEqual(new Set(['20,30,0']));
  expect(notices().at(-1)).toContain('size, settings and founders.');
});

it('reads the founders from the note of an earlier release', async () => {
  page('create', { world: 'bots', options: { size } });
  const path = at(`runs/${host.current.record.run}.json`);
  await main('quit', null);
  const { recipe: _, ...note } = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...note, founders: [[15]] }));
  ({ host, page, main } = hostIn(at('runs')));
  main('start', { resume: 'paused' });
  page('startAgain', {});
  expect(new Set(listed('bots').map(({ genome }) => genome[0]))).toEqual(new Set([15]));
});

it.each([
  ['life', 'highlife', 12],
  ['stones', 'hermits', undefined],
  ['gomoku', 'club', undefined],
])('starts %s again from its preset, and says that all else stays behind', (world, preset, population) => {
  page('create', { world, options: { preset } });
  const { params, title } = now();
  page('startAgain', {});
  expect(now()).toMatchObject({ params, title, ...(population && { stats: { population } }) });
  expect(notices().at(-1)).toMatch(/size and settings\. All else stays .*Recent Runs/);
});
