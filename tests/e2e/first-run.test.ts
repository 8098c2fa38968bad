import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { userEnv } from '../support/cli.ts';
import { scratchFolder } from '../support/worlds.ts';
import { CHECKOUT, SOFTWARE_WEBGL } from './app.ts';
import { firstRun } from './first-run.ts';

it('takes a world from the first frame to a reload, on the canvas fallback', async () => {
  const { renderer } = await firstRun(scratchFolder(), CHECKOUT, '--disable-webgl', '--disable-webgl2');
  expect(renderer).toBe('canvas');
});

it('does so on WebGL', async ({ skip }) => {
  const program = process.env.TEST_ELECTRON_WEBGL;
  skip(!program, 'no Electron with WebGL could be had');
  const { renderer } = await firstRun(scratchFolder(), { ...CHECKOUT, program }, ...SOFTWARE_WEBGL);
  expect(renderer).toBe('webgl');
});

it('does so from the .deb, whose command line agrees', async ({ skip }) => {
  skip(process.platform !== 'linux', 'the .deb is built on Linux');
  skip(!process.env.TEST_PACKAGE, 'it builds the .deb, which is slow: set TEST_PACKAGE=1');
  const at = scratchFolder();
  execFileSync(process.env.TEST_NODE, ['scripts/run.mjs', 'package', at('release'), '--only', 'deb', '--fast'], {
    env: userEnv,
  });
  const deb = readdirSync(at('release')).find((name) => name.endsWith('.deb'));
  execFileSync('dpkg-deb', ['--extract', at(`release/${deb}`), at('root')]);
  const { file, unbroken } = await firstRun(at, { program: at('root/usr/bin/vivarium-app'), first: [] });
  const printed = execFileSync(
    at('root/usr/bin/vivarium'),
    ['run', file, '--ticks', '10', '--threads', '2', '--json'],
    { env: userEnv },
  );
  expect(JSON.parse(printed)).toMatchObject(unbroken);
});
