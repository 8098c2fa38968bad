// `vivarium app` from a package laid out as npm installs it. `npm run install-trial` opens the real window.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { devDependencies, peerDependencies } from '../../package.json';
import { withServedZip } from '../../scripts/electron-mirror.ts';
import { sandboxFlags } from '../../sim/runtime/sandbox.ts';
import { userEnv } from '../support/cli.ts';
import { fixture, scratchFolder } from '../support/worlds.ts';

/** Its `electron` is a shell script that prints its arguments. */
const STAND_IN = readFileSync(fixture('electron-stand-in.zip'));

function installed() {
  const at = scratchFolder();
  for (const name of ['dist', 'package.json']) cpSync(name, at(`vivarium/${name}`), { recursive: true });
  const isInstaller = (path) => !/electron\/(dist|path\.txt)$/.test(path);
  cpSync('node_modules/electron', at('node_modules/electron'), { recursive: true, filter: isInstaller });
  for (const name of ['better-sqlite3', '@electron', '@electron-internal']) {
    symlinkSync(resolve('node_modules', name), at(`node_modules/${name}`));
  }
  mkdirSync(at('work'));
  const { ELECTRON_OVERRIDE_DIST_PATH, ...usual } = userEnv;
  // With no path, there is no micromamba to fall back on.
  const env = { ...usual, ELECTRON_RUN_AS_NODE: '1', XDG_CACHE_HOME: at('cache'), DISPLAY: ':0', PATH: '' };
  const app = (args, more) =>
    new Promise((done) => {
      const options = { cwd: at('work'), env: { ...env, ...more } };
      execFile(process.execPath, [at('vivarium/dist/vivarium.js'), 'app', ...args], options, (error, stdout, stderr) =>
        done({ status: error?.code ?? 0, lines: stdout.trim().split('\n'), stderr }),
      );
    });
  return { at, app };
}

it('asks of an install the Electron that it is developed on', () => {
  expect(peerDependencies.electron).toBe(devDependencies.electron);
});

describe.runIf(process.platform === 'linux')('vivarium app', () => {
  it('downloads Electron once, outside the package, and starts it on the file', async () => {
    const { at, app } = installed();
    writeFileSync(at('work/Мир 1.vivarium'), '');
    await withServedZip(STAND_IN, async (mirror) => {
      expect(await app(['Мир 1.vivarium', '--', '--disable-gpu'], mirror)).toMatchObject({
        status: 0,
        lines: ['node=', at('vivarium'), ...sandboxFlags(), '--disable-gpu', at('work/Мир 1.vivarium')],
        stderr: expect.stringContaining('Downloading'),
      });
      const again = await app(['--', '--fail'], mirror);
      expect([again.status, again.stderr]).toEqual([1, expect.stringMatching(/^Starting.*\n.*ended with a fault/)]);
    });
    expect(readdirSync(at('vivarium'))).toEqual(['dist', 'package.json']);
    expect(readdirSync(at('cache/vivarium'))).toEqual([`electron-${peerDependencies.electron}`, 'electron-checked']);
  });

  it('keeps nothing of a download that is cut short', async () => {
    const { at, app } = installed();
    const { status, stderr } = await withServedZip(STAND_IN.subarray(0, 60), (mirror) => app([], mirror));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Electron could not be downloaded \(.*zip/i)]);
    expect(readdirSync(at('cache/vivarium'))).toEqual([]);
  });

  it('gives the network’s own reason when a download fails', async () => {
    const closedMirror = await withServedZip(STAND_IN, async (mirror) => mirror);
    const { status, stderr } = await installed().app([], closedMirror);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/could not be downloaded \(.*ECONNREFUSED/)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it('names the packages that hold a missing library, under their new names too', async () => {
    const { at, app } = installed();
    mkdirSync(at('bin'));
    writeFileSync(at('bin/ldd'), '#!/bin/sh\necho "libasound.so.2 => not found"\n', { mode: 0o755 });
    const { stderr } = await withServedZip(STAND_IN, (mirror) => app([], { ...mirror, PATH: at('bin') }));
    expect(stderr).toMatch(/lacks libasound\.so\.2\..* sudo apt-get satisfy '.*libasound2t64 \| libasound2.*'/);
  });

  it.each([
    [['lost.vivarium'], 2, 'lost.vivarium cannot be opened: no such file'],
    [['.'], 2, 'it is a folder'],
    [['a', 'b'], 2, 'one file at a time'],
    [[], 1, 'There is no display'],
  ])('refuses %j before it fetches anything', async (args, status, cause) => {
    const outcome = await installed().app(args, { DISPLAY: '', WAYLAND_DISPLAY: '' });
    expect(outcome).toMatchObject({ status, stderr: expect.stringContaining(cause) });
  });
});
