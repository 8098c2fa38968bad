import { beforeEach, expect, it } from 'vitest';
import { vivarium } from '../support/cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

let at;
let [page, main, now] = [];

beforeEach(() => {
  at = scratchFolder();
  ({ page, main, now } = hostIn(at('runs')));
});

const NO_BOTS = { text: 'This world has no bots.', remedy: expect.stringContaining('density') };
const create = (params) => page('create', { world: 'bots', options: { size: { width: 8, height: 8 }, params } });
const brush = (name, size) => page('act', { action: { brush: name, size, path: [[4, 4]], genome: [0] } });
const endings = () => page('history', {}).diary.flatMap(({ kind, text }) => (kind === 'ending' ? text : []));

function reopen() {
  main('save', { path: at('a.vivarium'), overwrite: true });
  main('open', { path: at('a.vivarium') });
}

it('says that a world sown empty has no bots, and that they died out only once some have', () => {
  create({ density: 0, upkeep: 1000 });
  page('step', {});
  reopen();
  expect(now().ending).toEqual(NO_BOTS);
  expect(endings()).toEqual([]);
  brush('release', 1);
  expect(now().ending).toBeNull();
  page('step', {});
  reopen();
  expect(now().ending).toEqual({ text: 'The bots have died out.' });
  expect(endings()).toEqual(['The bots have died out.']);
});

it('does not say that erased bots died out', () => {
  create({});
  brush('erase', 15);
  reopen();
  expect(now().ending).toEqual(NO_BOTS);
});

it('says so on the command line, with what to do', () => {
  const { stderr } = vivarium('run', 'bots', '--size', '8x8', '--set', 'density=0', '--ticks', '3');
  expect(stderr).toMatch(/has no bots\. .*density/);
  expect(stderr).not.toContain('died');
});
