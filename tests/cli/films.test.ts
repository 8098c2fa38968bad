import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { createWorld } from '../../sim/core/setup.ts';
import { readSourceFile } from '../../sim/files/source-file.ts';
import { decodedPng, needFfmpeg, probe } from '../export/support.ts';
import { recorded } from '../history/support.ts';
import { itWithCtrlC, startVivarium } from '../support/cli.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';

const SCENE = { world: 'life', seed: 3, width: 31, height: 17 };

function lifeFile(ticks = 12) {
  const at = scratchFolder();
  const simulation = recorded(at('a.vivarium'), SCENE);
  for (let tick = 0; tick < ticks; tick++) simulation.step();
  simulation.commit();
  simulation.close();
  return { at, exported: (name, ...flags) => command('export', at('a.vivarium'), '--out', at(name), ...flags) };
}

const digestAt = (tick) => digestOf(run(worldOf(SCENE), tick));
const digestIn = (picture) => digestOf(createWorld(readSourceFile(picture), {}, 1));

it('carries on from a picture, unless the world was left out', async () => {
  const at = scratchFolder();
  const bots = ['run', 'bots', '--seed', 3, '--size', '37x33'];
  await commandJson(...bots, '--ticks', 20, '--out', at('a.png'));
  expect(decodedPng(at('a.png'))).toMatchObject({ width: 37, height: 33 });
  const { tick, digest } = await commandJson('run', at('a.png'), '--ticks', 10, '--no-world', '--out', at('bare.png'));
  expect(await commandJson(...bots, '--ticks', 30)).toMatchObject({ tick, digest });
  expect(await command('run', at('bare.png'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no world in it'),
  });
});

it('exports a film in the chosen look, with both ends', async ({ skip }) => {
  needFfmpeg(skip);
  const { at, exported } = lifeFile();
  const flags = ['--from', 2, '--to', 11, '--style', 'Cubes', '--colour', 'fate', '--scale', 5, '--fps', 10];
  expect((await exported('a.gif', ...flags, '--estimate')).stdout).toMatch(/^10 frames of 155x85 .* about \d+ kB/);
  expect(readdirSync(at())).toEqual(['a.vivarium']);
  expect((await exported('a.AVI', ...flags)).status).toBe(0);
  expect(probe(at('a.AVI'))).toMatchObject({ width: 155, height: 85, frames: 10, seconds: 1 });
});

it('exports any tick as a picture, and frames that carry their worlds', async () => {
  const { at, exported } = lifeFile();
  await exported('a.png', '--at', 7, '--scale', 1, '--palette', '#00f,FF0000');
  expect(new Set(decodedPng(at('a.png')).rgba.toString('hex').match(/.{8}/g))).toEqual(
    new Set(['0000ffff', 'ff0000ff']),
  );
  mkdirSync(at('frames'));
  for (const name of ['frame-000009.png', 'notes.txt']) writeFileSync(at(`frames/${name}`), 'old');
  expect((await exported('frames')).stderr).toContain('--force');
  await exported('frames', '--from', 4, '--every', 3, '--world', '--force');
  expect(readdirSync(at('frames'))).toEqual(['frame-000000.png', 'frame-000001.png', 'frame-000002.png', 'notes.txt']);
  for (const name of ['a.png', 'frames/frame-000001.png']) expect(digestIn(at(name))).toBe(digestAt(7));
});

it('follows the branch that is named', async () => {
  const { at, exported } = lifeFile();
  const fork = await commandJson(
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
  const lastFrameOf = async (folder, ...flags) => {
    await exported(folder, '--from', 3, '--to', 9, '--every', 6, '--world', ...flags);
    return digestIn(at(`${folder}/frame-000001.png`));
  };
  expect(await lastFrameOf('fork')).toBe(fork.digest);
  expect(await lastFrameOf('first', '--branch', 1)).toBe(digestAt(9));
});

it('refuses a wrong call by its cause, and writes nothing', async () => {
  const { at, exported } = lifeFile();
  for (const [args, cause] of [
    [['a.gif', '--scale', 1.5], '--scale must be'],
    [['a.gif', '--raw'], '--raw does not apply to a GIF'],
    [['a.avi', '--area', '30,0,2x2'], 'reaches beyond'],
    [['a.webm'], 'from the app'],
    [['a.MP4'], 'from the app'],
    [['a.gif', '--follow', '3'], '--follow is written as X,Y'],
    [['a.gif', '--follow', '3,4', '--area', '0,0,8x8'], 'Give only one'],
    [['missing/a.gif'], 'no such file or folder'],
  ]) {
    expect(await exported(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  expect(readdirSync(at())).toEqual(['a.vivarium']);
});

itWithCtrlC('leaves nothing after Ctrl-C', async () => {
  const { at } = lifeFile(2000);
  const { ended, signalAll } = startVivarium('export', at('a.vivarium'), '--out', at('a.avi'), '--scale', 100);
  await expect.poll(() => readdirSync(at()).join()).toContain('.part');
  signalAll('SIGINT');
  expect(await ended).toEqual({ status: 1, stdout: '' });
  expect(readdirSync(at())).toEqual(['a.vivarium']);
});
