import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { vivarium } from '../support/cli.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';

it('runs a pattern whatever its file is called, and writes RLE, a scene and a world that all go on alike', async () => {
  const at = scratchFolder();
  writeFileSync(at('pentomino.txt'), '\ufeff!Name: R\r\n.OO\r\nOO\r\n.O\r\n');
  const outputs = ['half.rle', 'half.json', 'half.vivarium'].map(at);
  await commandJson('run', at('pentomino.txt'), '--ticks', 600, ...outputs.flatMap((path) => ['--out', path]));
  const ends = [];
  for (const path of outputs) ends.push(await commandJson('run', path, '--ticks', 503));
  const [rle, scene, world] = ends;
  expect(rle).toMatchObject({ world: 'life', params: { edges: 'open' }, stats: { population: 116 } });
  expect(scene).toMatchObject({ tick: 1103, stats: { population: 116 }, digest: world.digest });
});

it('shows the preset terminal as 60 by 20 characters, at the speed that is asked for', () => {
  const args = ['run', 'life', '--preset', 'terminal', '--seed', 1, '--ticks', 5, '--speed', 20, '--watch', '--json'];
  const { stdout, stderr } = vivarium(...args);
  const { stats, seconds } = JSON.parse(stdout);
  const rows = stderr.split('\n').slice(-22, -2);
  expect(rows.join('\n')).toMatch(/^([.O]{60}\n){19}[.O]{60}$/);
  expect(rows.join('').replaceAll('.', '')).toHaveLength(stats.population);
  expect(seconds).toBeGreaterThanOrEqual(5 / 20);
});

it('shows a live cell as the character that is asked for', async () => {
  const { stdout } = vivarium(
    'run',
    'life',
    '--size',
    '4x1',
    '--set',
    'density=1',
    '--ticks',
    0,
    '--watch',
    '--alive',
    '#',
  );
  expect(stdout).toMatch(/^####$/m);
  expect((await command('run', 'life', '--watch', '--alive', '##')).stderr).toContain('one character');
});

it('stops at the size limit with its outputs written, and exits with 1', () => {
  const at = scratchFolder();
  const scene = {
    world: 'life',
    seed: 1,
    width: 32768,
    height: 9,
    params: { edges: 'open' },
    rle: '$32761bo$32762bo$32760b3o!',
  };
  writeFileSync(at('far.json'), JSON.stringify(scene));
  const { status, stdout, stderr } = vivarium('run', at('far.json'), '--ticks', 99, '--out', at('far.rle'), '--json');
  expect([status, JSON.parse(stdout).stats.population]).toEqual([1, 5]);
  expect(stderr).toContain('size limit');
  expect(readFileSync(at('far.rle'), 'utf8')).toContain('x = 3, y = 3, rule = B3/S23\n');
});

it('tells of a dropped 9', async () => {
  const { stdout, stderr } = await command('run', 'life', '--set', 'rule=S012345689/B3', '--ticks', 0, '--json');
  expect(JSON.parse(stdout).params.rule).toBe('B3/S01234568');
  expect(stderr).toContain('is dropped');
});

it.each([
  [['bots'], 'Only a life world'],
  [['life', '--set', 'rule=B0/S8', '--set', 'edges=open'], 'B0'],
  [['life', '--budget', 5], 'needs --out with a .vivarium file'],
])('refuses %j before any work', async (args, cause) => {
  const path = scratchFolder()('out.rle');
  const { status, stderr } = await command('run', ...args, '--out', path);
  expect([status, existsSync(path)]).toEqual([2, false]);
  expect(stderr).toContain(cause);
});
