// Each way to install, as docs/install.md gives it.
import { copyFileSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { aptGet } from '../../sim/runtime/system-packages.ts';
import { asRoot, asUser, inTrial, startAsUser, USER, untilWindow } from './user.ts';
import { itWorks } from './uses.ts';

const atHome = (name) => join(USER.home, name);

/** A copy that the user may read. */
function made(ending) {
  const name = readdirSync(process.env.TRIAL_PACKAGES).find((each) => each.endsWith(ending));
  copyFileSync(join(process.env.TRIAL_PACKAGES, name), inTrial(name));
  return inTrial(name);
}

function itIsLeanAndFetchesElectron(modules) {
  it('holds only the build, and fetches Electron into the user’s cache', () => {
    const held = readdirSync(join(modules, 'vivarium')).filter((name) => name !== 'node_modules');
    expect(held).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    expect(readdirSync(modules, { recursive: true }).filter((path) => path.includes('esbuild'))).toEqual([]);
    expect(readdirSync(atHome('.cache/vivarium'))).toContainEqual(expect.stringMatching(/^electron-\d/));
  });
}

const clearHome = () => asUser('rm', '-rf', '.cache', '.config', '.local');

describe('deb', () => {
  beforeAll(() => aptGet(['install', '--no-install-recommends', made('.deb')]));
  afterAll(() => {
    asRoot('dpkg', '--purge', 'vivarium');
    clearHome();
  });
  itWorks('/usr/bin/vivarium');

  it('opens a world file as a double click does', async () => {
    asUser('vivarium', 'run', 'bots', '--size', '64x48', '--ticks', 5, '--out', 'Clicked twice.vivarium');
    startAsUser('gio', 'open', atHome('Clicked twice.vivarium'));
    const window = untilWindow('^Clicked twice');
    // The desktop finds the window's icon by this name.
    expect(asUser('xdotool', 'search', '--class', '^vivarium$').split('\n')).toContain(window);
    const pid = asUser('xdotool', 'getwindowpid', window);
    process.kill(Number(pid));
    await expect.poll(() => existsSync(`/proc/${pid}/exe`)).toBe(false);
  });

  it('leaves nothing of itself when it is removed, and keeps the user’s runs', () => {
    const files = asRoot('dpkg', '--listfiles', 'vivarium').match(/.*vivarium.*/gi);
    aptGet(['remove', 'vivarium']);
    expect(files.filter(existsSync)).toEqual([]);
    expect(readdirSync(atHome('.config/Vivarium/runs'))).toContainEqual(expect.stringMatching(/\.vivarium$/));
  });
});

describe('tar.gz', () => {
  const folder = `vivarium-${version}-linux-${process.arch}`;
  beforeAll(() => {
    asUser('tar', '-xf', made('.tar.gz'));
    asUser('mkdir', '-p', '.local/bin');
    asUser('ln', '-s', atHome(`${folder}/vivarium`), '.local/bin/');
  });
  afterAll(clearHome);
  itWorks(atHome('.local/bin/vivarium'));
});

// By root for everyone, so that the user cannot write in the package.
describe('npm pack', () => {
  beforeAll(() => {
    asRoot('npm', 'pack', '--pack-destination', inTrial());
    asRoot('npm', 'install', '--global', '--prefix', inTrial('system'), inTrial(`vivarium-${version}.tgz`));
  });
  afterAll(() => {
    rmSync(inTrial('system'), { recursive: true, force: true });
    clearHome();
  });
  itWorks(inTrial('system/bin/vivarium'));
  itIsLeanAndFetchesElectron(inTrial('system/lib/node_modules'));
});

// What is committed, by the user alone.
describe('git URL', () => {
  const repository = inTrial('vivarium.git');
  const url = `git+${pathToFileURL(repository)}`;
  beforeAll(() => {
    asRoot('git', 'clone', '--bare', '--no-hardlinks', '.', repository);
    asRoot('chown', '-R', USER.uid, repository);
    asUser('mkdir', '-p', 'project', '.local/bin');
    asUser('sh', '-c', 'cd project && npm init --yes && npm install "$0"', url);
    asUser('ln', '-s', atHome('project/node_modules/.bin/vivarium'), '.local/bin/');
  });
  afterAll(clearHome);
  itWorks(atHome('.local/bin/vivarium'));
  itIsLeanAndFetchesElectron(atHome('project/node_modules'));

  it('says what to do instead of --global', () => {
    expect(() => asUser('npm', 'install', '--global', '--prefix', atHome('global'), url)).toThrow('Pack it first');
  });
});
