// Installs each package for real, and uses it as a new user who is not root. It needs root on Debian or Ubuntu.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { findElectron } from '../sim/runtime/electron.ts';
import { runOnNewNode } from '../sim/runtime/hand-over.ts';
import { canInstallPackages, ensureProgram } from '../sim/runtime/system-packages.ts';
import buildAll from './build.ts';
import { withDisplay } from './display.ts';
import { withElectronMirror } from './electron-mirror.ts';
import makePackage from './package.ts';

const USER = 'vivarium-trial';
const PACKAGES = {
  gio: 'libglib2.0-bin',
  xdotool: 'xdotool',
  pgrep: 'procps',
  git: 'git',
  '/usr/bin/python3': 'python3',
  '7zz': '7zip',
} as const;

const succeeds = (program: string, ...args: string[]): boolean => spawnSync(program, args).status === 0;

/** The trial removes what it installs, so it refuses to start if anything of the same name exists. */
function checkMachine(): void {
  if (!canInstallPackages()) throw new Error('The trial needs root on Debian or its kin.');
  if (succeeds('id', USER)) throw new Error(`There is a user ${USER} already. \`userdel ${USER}\` removes it.`);
  if (succeeds('dpkg', '--status', 'vivarium')) {
    throw new Error('Vivarium is installed here, and the trial would remove it. Try it on another machine.');
  }
  for (const [program, holder] of Object.entries(PACKAGES)) ensureProgram(program, [holder]);
}

function cleanUp(folder: string): void {
  const leftRunning = spawnSync('pgrep', ['--uid', USER], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];
  if (leftRunning.length > 0) spawnSync('kill', ['-KILL', ...leftRunning]);
  spawnSync('userdel', ['--force', USER]);
  spawnSync('dpkg', ['--purge', 'vivarium']);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** `npm run install-trial -- [WAY] [--from FOLDER]` tries one way to install, or packages that are made already. */
export default async function installTrial(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { from: { type: 'string' } } });
  checkMachine();
  await buildAll();
  const { dist } = await findElectron(process.cwd());
  const folder = mkdtempSync(join(tmpdir(), 'vivarium-trial-'));
  // Ctrl-C ends the child process, and this process must survive it to clean up.
  process.on('SIGINT', () => undefined);
  try {
    chmodSync(folder, 0o755);
    const packages = resolve(values.from ?? join(folder, 'release'));
    if (!values.from) await makePackage([packages, '--only', 'deb', '--only', 'tar.gz', '--fast']);
    execFileSync('useradd', ['--create-home', '--home-dir', join(folder, 'Мир é 世界'), USER]);
    const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/install/vitest.config.ts'];
    const filter = positionals.length > 0 ? ['-t', positionals.join('|')] : [];
    const setting = { TEST_NODE: process.execPath, TRIAL_USER: USER, TRIAL_FOLDER: folder, TRIAL_PACKAGES: packages };
    return await withElectronMirror(dist, folder, (mirror) =>
      withDisplay((display) =>
        runOnNewNode(process.cwd(), [...vitest, ...filter], { ...setting, ...mirror, ...display }),
      ),
    );
  } finally {
    cleanUp(folder);
  }
}
