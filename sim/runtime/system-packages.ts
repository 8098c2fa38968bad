// What Electron needs of a Linux system.
import { execFileSync, spawnSync } from 'node:child_process';
import { shellWord } from '../core/shell.ts';

export const isRoot = (): boolean => process.getuid?.() === 0;

/** Empty where the program is not on the path. */
export const programPath = (name: string): string =>
  spawnSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout?.trim() ?? '';

export const hasProgram = (name: string): boolean => programPath(name) !== '';

/** The Debian packages that hold Electron's libraries. Ubuntu 24.04 and Debian 13 renamed some to end in t64. */
export const ELECTRON_PACKAGES: readonly string[] = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libnss3',
  'libasound2t64 | libasound2',
  'libgbm1',
];

let areListsFresh = false;

export function aptGet(args: readonly string[], cwd?: string): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (!areListsFresh && isRoot()) execFileSync('apt-get', ['update', '-qq'], { env, stdio: 'pipe' });
  areListsFresh = true;
  execFileSync('apt-get', ['-y', '-qq', ...args], { cwd, env, stdio: 'pipe' });
}

export const canInstallPackages = (): boolean => isRoot() && hasProgram('apt-get');

/** Installs packages where it can, and elsewhere names what is missing. Unlike `install`, `satisfy` takes alternatives. */
function installPackages(missing: string, packages: readonly string[]): void {
  const wanted = packages.join(', ');
  if (!canInstallPackages()) {
    throw new Error(`This system lacks ${missing}. On Debian or Ubuntu: sudo apt-get satisfy ${shellWord(wanted)}`);
  }
  console.error(`Installing ${wanted}…`);
  aptGet(['satisfy', '--no-install-recommends', wanted]);
}

export function ensureLibraries(executable: string, packages: readonly string[] = ELECTRON_PACKAGES): void {
  if (process.platform !== 'linux') return;
  const listing = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout ?? '';
  const missing = new Set(listing.match(/\S+(?= => not found)/g));
  if (missing.size > 0) installPackages([...missing].join(', '), packages);
}

export function ensureProgram(name: string, packages: readonly string[]): void {
  if (!hasProgram(name)) installPackages(name, packages);
}
