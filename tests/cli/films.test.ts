import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodedPng, needFfmpeg, probe } from '../export/support.ts';
import { startVivarium, vivarium, vivariumJson } from '../support/cli.ts';
import { scratchFolder } from '../support/worlds.ts';

const LIFE = ['run', 'life', '--seed', 3, '--size', '31x17'];

function lifeFile(ticks = 12) {
  const at = scratchFolder();
  vivariumJson(...LIFE, '--ticks', ticks, '--out', at('a.vivarium'));
  return { at, exported: (name, ...flags) => vivarium('export', at('a.vivarium'), '--out', at(name), ...flags) };
}

it('carries on from a picture, unless the world was left out', () => {
  const at = scratchFolder();
  const bots = ['run', 'bots', '--seed', 3, '--size', '37x33'];
  vivariumJson(...bots, '--ticks', 20, '--out', at('a.png'));
  expect(decodedPng(at('a.png'))).toMatchObject({ width: 37, height: 33 });
  const { tick, digest } = vivariumJson('run', at('a.png'), '--ticks', 10, '--no-world', '--out', at('bare.png'));
  expect(vivariumJson(...bots, '--ticks', 30)).toMatchObject({ tick, digest });
  expect(vivarium('run', at('bare.png'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no world in it'),
  });
});

it('exports a film in the chosen look, with both ends', ({ skip }) => {
  needFfmpeg(skip);
  const { at, exported } = lifeFile();
  const flags = ['--from', 2, '--to', 11, '--style', 'Cubes', '--colour', 'fate', '--scale', 5, '--fps', 10];
  expect(exported('a.gif', ...flags, '--estimate').stdout).toMatch(/^10 frames of 155x85 .* about \d+ kB/);
  expect(readdirSync(at())).toEqual(['a.vivarium']);
  for (const name of ['a.gif', 'a.AVI']) {
    expect(exported(name, ...flags).status).toBe(0);
    expect(probe(at(name))).toMatchObject({ width: 155, height: 85, frames: 10, seconds: 1 });
  }
});

it('exports any tick as a picture, and frames that carry their worlds', () => {
  const { at, exported } = lifeFile();
  const { digest } = vivariumJson(...LIFE, '--ticks', 7);
  exported('a.png', '--at', 7, '--scale', 1, '--palette', '#00f,FF0000');
  expect(new Set(decodedPng(at('a.png')).rgba.toString('hex').match(/.{8}/g))).toEqual(
    new Set(['0000ffff', 'ff0000ff']),
  );
  mkdirSync(at('frames'));
  for (const name of ['frame-000009.png', 'notes.txt']) writeFileSync(at(`frames/${name}`), 'old');
  expect(exported('frames').stderr).toContain('--force');
  exported('frames', '--from', 4, '--every', 3, '--world', '--force');
  expect(readdirSync(at('frames'))).toEqual(['frame-000000.png', 'frame-000001.png', 'frame-000002.png', 'notes.txt']);
  for (const name of ['a.png', 'frames/frame-000001.png']) {
    expect(vivariumJson('run', at(name), '--ticks', 0)).toMatchObject({ tick: 7, digest });
  }
});

it('follows the branch that is named', () => {
  const { at, exported } = lifeFile();
  const fork = vivariumJson(
    'run',
    at('a.vivarium'),
    '--at',
    5,
    '--set',
    'rule=B36/S23',
    '--ticks',
    4,
    '--out',
    at('a.vivarium'),
  );
  const lastFrameOf = (folder, ...flags) => {
    exported(folder, '--from', 3, '--to', 9, '--every', 6, '--world', ...flags);
    return vivariumJson('run', at(`${folder}/frame-000001.png`), '--ticks', 0).digest;
  };
  expect(lastFrameOf('fork')).toBe(fork.digest);
  expect(lastFrameOf('first', '--branch', 1)).toBe(vivariumJson(...LIFE, '--ticks', 9).digest);
});

it('refuses a wrong call by its cause, and writes nothing', () => {
  const { at, exported } = lifeFile();
  for (const [args, cause] of [
    [['a.gif', '--from', 9, '--to', 8], '--to'],
    [['a.gif', '--style', 'cubs'], 'Did you mean cubes?'],
    [['a.gif', '--scale', 1.5], '--scale must be'],
    [['a.gif', '--fps', 60], '50'],
    [['a.gif', '--raw'], '--raw does not apply to a GIF'],
    [['a.avi', '--area', '30,0,2x2'], 'reaches beyond'],
    [['a.avi', '--area', '0,0,3000x3000', '--scale', 100], 'too large'],
    [['a.webm'], 'from the app'],
    [['missing/a.gif'], 'no such file or folder'],
  ]) {
    expect(exported(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect(readdirSync(at())).toEqual(['a.vivarium']);
});

it('leaves nothing after Ctrl-C', async () => {
  const { at } = lifeFile(2000);
  const { ended, signalAll } = startVivarium('export', at('a.vivarium'), '--out', at('a.avi'), '--scale', 100);
  await expect.poll(() => readdirSync(at()).join()).toContain('.part');
  signalAll('SIGINT');
  expect(await ended).toEqual({ status: 1, stdout: '' });
  expect(readdirSync(at())).toEqual(['a.vivarium']);
});
