import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { open } from '../../sim/index.ts';
import { userEnv, vivariumJson } from '../support/cli.ts';
import { fixture, scratchFolder } from '../support/worlds.ts';

async function opened(source, options) {
  const world = await open(source, options);
  onTestFinished(() => world.close());
  return world;
}

const script = (node, env, code) => spawnSync(node, ['--input-type=module', '-e', code], { encoding: 'utf8', env });

it('is imported by name, offers only `open`, and gives the digest of the command line', () => {
  const { stdout, stderr } = script(
    process.execPath,
    { ...userEnv, ELECTRON_RUN_AS_NODE: '1' },
    `import * as vivarium from 'vivarium';
     const world = await vivarium.open('bots', { size: '48x32', seed: 5, params: { shade: 9 } });
     world.step(40);
     console.log(JSON.stringify([Object.keys(vivarium), world.tick, world.digest(), world.stats()]));
     world.close();`,
  );
  const run = vivariumJson('run', 'bots', '--size', '48x32', '--seed', 5, '--set', 'shade=9', '--ticks', 40);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual([['open'], 40, run.digest, run.stats]);
});

it('says which Node it needs, where this one is too old', () => {
  const { status, stderr } = script(
    process.env.TEST_NODE,
    userEnv,
    `Object.defineProperty(process.versions, 'node', { value: '20.19.0' }); await import('vivarium');`,
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('needs Node 22.15')]);
});

it('has types that stand alone', () => {
  const at = scratchFolder();
  writeFileSync(at('entry.d.ts'), readFileSync('dist/index.d.ts'));
  writeFileSync(
    at('use.ts'),
    `import { open } from './entry.js';
     export const tick: number = (await open('bots', { seed: 1 })).tick;
     // @ts-expect-error
     await open('bots', { sead: 1 });`,
  );
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--module', 'preserve', 'use.ts'];
  expect(execFileSync(process.execPath, tsc, { cwd: at('.'), encoding: 'utf8' })).toBe('');
});

it('goes on from its own scene as the world itself does', async () => {
  const world = await opened('life', { size: '32x32', seed: 2 });
  world.step(10);
  const copy = await opened(world.scene());
  for (const each of [world, copy]) each.step(10);
  expect([copy.tick, copy.digest()]).toEqual([20, world.digest()]);
});

it('changes the past of a world file as the command line does, and leaves the file alone', async () => {
  const path = fixture('format-2-bots.vivarium');
  const before = readFileSync(path);
  const world = await opened(path, { at: 5, params: { shade: 20 } });
  world.step(30);
  expect(world.digest()).toBe(vivariumJson('run', path, '--at', 5, '--set', 'shade=20', '--ticks', 30).digest);
  expect(readFileSync(path).equals(before)).toBe(true);
});

it('refuses mistakes by name', async () => {
  await expect(open('bots', { sead: 1 })).rejects.toThrow('Unknown option "sead". Did you mean seed?');
  await expect(open('bots', { params: { shade: 101 } })).rejects.toThrow(/shade must be/);
  await expect(open({ world: 'bots' }, { at: 3 })).rejects.toThrow(/needs a world file/);
  const world = await opened('bots', { size: '8x8' });
  expect(() => world.step(-1)).toThrow(/ticks must be/);
  world.close();
  expect(() => world.step()).toThrow('This world is closed.');
});
