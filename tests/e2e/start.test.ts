// `npm start`, as typed in a terminal.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { query } from '../history/support.ts';
import { userEnv, vivariumJson } from '../support/cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { runningProfile } from './app.ts';

const onLinux = it.runIf(process.platform === 'linux');

onLinux('with no display, says so, evolves the wild, saves it and says how to go on', () => {
  const { status, stdout } = spawnSync('npm', ['start'], { env: { ...userEnv, DISPLAY: '' }, encoding: 'utf8' });
  const [, file] = stdout.match(/npx vivarium run (wild\S*\.vivarium)/);
  onTestFinished(() => rmSync(file));
  expect([status, stdout]).toEqual([0, expect.stringContaining('There is no display')]);
  expect(vivariumJson('info', file)).toMatchObject({ world: 'wild', width: 384, tick: 1000 });
});

onLinux.each([
  ['Ctrl-C', (npm) => process.kill(-npm.pid, 'SIGINT')],
  ['a kill of npm alone', (npm) => npm.kill('SIGTERM')],
])('stores the world and quits on %s', async (_, stop) => {
  const at = scratchFolder();
  runningProfile(at());
  const npm = spawn('npm', ['start', '--', `--user-data-dir=${at()}`], { env: userEnv, detached: true });
  for (const stream of [npm.stdout, npm.stderr]) stream.resume();
  const closed = once(npm, 'close');
  const files = () => readdirSync(at('runs')).sort();
  const ask = (sql) => query(at(`runs/${files().find((name) => name.endsWith('.vivarium'))}`), sql)[0].tick;
  await expect
    .poll(() => (files().some((name) => name.endsWith('-wal')) ? ask('SELECT tick FROM settings') : 0))
    .toBeGreaterThan(0);
  stop(npm);
  await closed;
  expect(files().map((name) => name.split('.').pop())).toEqual(['json', 'vivarium']);
  expect(ask('SELECT max(tick) AS tick FROM snapshots')).toBe(ask('SELECT tick FROM settings'));
});
