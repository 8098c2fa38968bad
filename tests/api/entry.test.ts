import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, it, onTestFinished } from 'vitest';
import { tablesOf } from '../../sim/export/tables/registry.ts';
import { open } from '../../sim/index.ts';
import { kindNamed } from '../../sim/worlds/registry.ts';
import { userEnv } from '../support/cli.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { fixture, scratchFolder } from '../support/worlds.ts';

async function opened(source, options) {
  const world = await open(source, options);
  onTestFinished(() => world.close());
  return world;
}

const script = (node, env, code) => spawnSync(node, ['--input-type=module', '-e', code], { encoding: 'utf8', env });

it('is imported by name, offers only `open`, and gives the digest of the command line', async () => {
  const { stdout, stderr } = script(
    process.execPath,
    { ...userEnv, ELECTRON_RUN_AS_NODE: '1' },
    `import * as vivarium from 'vivarium';
     const world = await vivarium.open('bots', { size: '48x32', seed: 5, params: { shade: 9 } });
     world.step(40);
     console.log(JSON.stringify([Object.keys(vivarium), world.tick, world.digest(), world.stats()]));
     world.close();`,
  );
  const run = await commandJson('run', 'bots', '--size', '48x32', '--seed', 5, '--set', 'shade=9', '--ticks', 40);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual([['open'], 40, run.digest, run.stats]);
});

it('says which Node it needs, where this one is too old', () => {
  const { status, stderr } = script(
    process.env.TEST_NODE,
    userEnv,
    `Object.defineProperty(process.versions, 'node', { value: '20.19.0' }); await import('vivarium');`,
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/needs Node 22.15.*vivarium script FILE/)]);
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
  expect(world.digest()).toBe((await commandJson('run', path, '--at', 5, '--set', 'shade=20', '--ticks', 30)).digest);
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

const SMALL = { world: 'bots', width: 32, height: 24, seed: 3 };

it('changes a fork as a planned change would, and leaves the first world alone', async () => {
  const kill = { share: 0.5 };
  const world = await opened(SMALL);
  const planned = await opened({ ...SMALL, changes: [{ tick: 20, kill }] });
  const unforked = await opened(SMALL);
  world.step(20);
  const fork = world.fork();
  onTestFinished(() => fork.close());
  fork.change({ kill });
  for (const each of [world, fork, planned, unforked]) each.step(40 - each.tick);
  expect([fork.digest(), world.digest()]).toEqual([planned.digest(), unforked.digest()]);
  expect(fork.digest()).not.toBe(world.digest());
  expect(() => fork.change({ kil: kill })).toThrow('Did you mean kill?');
});

it('saves its whole history, and gives the tables that the command line makes of it', async () => {
  const at = scratchFolder();
  const world = await opened(SMALL);
  world.step(10);
  world.change({ params: { sunTop: 9 } });
  world.step(10);
  for (const name of ['a.vivarium', 'a.json', 'a.png']) {
    await world.save(at(name));
    expect((await commandJson('run', at(name), '--ticks', 0)).digest).toBe(world.digest());
  }
  expect((await command('verify', at('a.vivarium'))).status).toBe(0);
  for (const { name } of tablesOf(kindNamed('bots'))) {
    await command('export', at('a.vivarium'), '--what', name, '--out', at(`${name}.csv`));
    const asText = (row) => Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, String(cell)]));
    expect(world.table(name).map(asText)).toEqual(parse(readFileSync(at(`${name}.csv`)), { columns: true, bom: true }));
  }
  expect(world.table('stats', { from: 5, every: 10 }).map(({ tick }) => tick)).toEqual([5, 15, 20]);

  const past = await opened(at('a.vivarium'), { at: 5 });
  await past.save(at('past.vivarium'));
  past.step(15);
  expect([(await commandJson('info', at('past.vivarium'))).tick, past.digest()]).toEqual([5, world.digest()]);
});

it('replaces another’s file only when it is forced to', async () => {
  const path = scratchFolder()('a.json');
  const world = await opened('life', { size: '8x8' });
  writeFileSync(path, 'mine');
  await expect(world.save(path)).rejects.toThrow(/exists already.*force: true/);
  expect(readFileSync(path, 'utf8')).toBe('mine');
  await world.save(path, { force: true });
  world.step();
  await world.save(path);
  expect(JSON.parse(readFileSync(path, 'utf8')).tick).toBe(1);
});
