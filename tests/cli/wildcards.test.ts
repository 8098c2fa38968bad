import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { expandFolders } from '../../sim/cli/wildcards.ts';
import { SMALL, swept } from '../experiments/support.ts';
import { vivariumJson } from '../support/cli.ts';
import { command } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';

it('expands * and ? to folders as a shell would, and takes all else literally', () => {
  const at = scratchFolder();
  for (const name of ['a (1)/[x] 2', 'a (1)/[x] 1/inner', 'a (1)/x 1', 'a (1)/.hidden', 'b/{y}+1']) {
    mkdirSync(at(name), { recursive: true });
  }
  writeFileSync(at('a (1)/notes.txt'), '');
  for (const [pattern, names] of [
    ['a (1)/*', ['a (1)/[x] 1', 'a (1)/[x] 2', 'a (1)/x 1']],
    ['a (1)/[x] ?/', ['a (1)/[x] 1', 'a (1)/[x] 2']],
    ['*/{y}+?', ['b/{y}+1']],
    ['lost', ['lost']],
  ]) {
    expect(expandFolders(at(pattern))).toEqual(names.map(at));
  }
  expect(expandFolders(join('tests', 'fixture?'))).toEqual([join('tests', 'fixtures')]);
  expect(expandFolders(relative('.', at('b/*')))).toEqual([relative('.', at('b/{y}+1'))]);
});

it('merges shards that no shell has expanded, and names a pattern that matches nothing', async () => {
  const at = scratchFolder();
  for (const index of [1, 2]) await swept(at(`shard-${index}`), SMALL, { shard: { index, count: 2 } });
  await swept(at('whole'), SMALL);
  vivariumJson('merge', at('shard-*'), '--out', at('merged'));
  expect(readFileSync(at('merged/results.csv'))).toEqual(readFileSync(at('whole/results.csv')));
  expect(await command('merge', at('lost/*'), '--out', at('none'))).toMatchObject({
    status: 2,
    stderr: `vivarium: No folder matches ${at('lost/*')}.\n`,
  });
});
