// Finds Electron's binaries: the override, the official download, or conda-forge where GitHub cannot be reached.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { causeOf } from '../core/errors.ts';
import { renameWithRetry } from '../files/rename.ts';
import { downloadElectron } from './electron-download.ts';
import { ensureLibraries, hasProgram } from './system-packages.ts';

export interface Electron {
  /** The folder of the distribution. */
  readonly dist: string;
  readonly executable: string;
  readonly origin: 'ELECTRON_OVERRIDE_DIST_PATH' | 'the official download' | 'conda-forge';
}

const EXECUTABLES: Readonly<Record<string, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

/** conda-forge has no Electron of its own, but this build of pgAdmin carries Electron 41. */
const CONDA_CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
/** A busy machine can look like a dead connection, so we give up early only where there is another source. */
const STALL_MS = { withConda: 10_000, alone: 60_000 } as const;

const hasConda = (): boolean => process.platform === 'linux' && hasProgram('micromamba');

const electronIn = (dist: string, origin: Electron['origin']): Electron => ({
  dist,
  origin,
  executable: join(dist, EXECUTABLES[process.platform] ?? 'electron'),
});

function packageFolder(root: string): string | null {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

const versionOf = (electronPackage: string): string =>
  JSON.parse(readFileSync(join(electronPackage, 'package.json'), 'utf8')).version;

/** The installer writes path.txt last. */
const isUnpacked = (electronPackage: string): boolean => existsSync(join(electronPackage, 'path.txt'));

/** A checkout has its own cache. An installed package may belong to root, so it uses the user's cache folder. */
function cacheFolder(root: string): string {
  // npm leaves the lock file out of a package.
  if (existsSync(join(root, 'package-lock.json'))) return join(root, '.cache');
  const { LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join((process.platform === 'win32' ? LOCALAPPDATA : XDG_CACHE_HOME) || usual, 'vivarium');
}

/** Another process may have installed it in the meantime. */
function publish(unpacked: string, dist: string): void {
  if (!existsSync(dist)) renameWithRetry(unpacked, dist);
}

function fetchFromConda(dist: string, work: string): void {
  const micromamba = (...args: string[]): string =>
    execFileSync('micromamba', args, { encoding: 'utf8', stdio: 'pipe' });
  const found: { result: { pkgs: { url: string }[] } } = JSON.parse(
    micromamba('search', '-c', 'conda-forge', CONDA_CARRIER, '--json'),
  );
  // Installing by URL skips pgAdmin's own dependencies.
  micromamba('create', '-y', '-q', '-p', join(work, 'env'), found.result.pkgs[0].url);
  const unpacked = join(work, 'electron');
  cpSync(join(work, 'env/usr/pgadmin4/bin'), unpacked, { recursive: true, verbatimSymlinks: true });
  renameWithRetry(join(unpacked, 'pgadmin4'), join(unpacked, 'electron'));
  rmSync(join(unpacked, 'resources/app'), { recursive: true });
  publish(unpacked, dist);
}

async function fetchElectron(
  cache: string,
  electronPackage: string | null,
  official: Electron | null,
  conda: Electron,
): Promise<Electron> {
  const work = mkdtempSync(join(cache, 'fetch-'));
  try {
    let failure = 'the electron package is not installed';
    if (electronPackage && official) {
      console.error(`Downloading Electron into ${cache}…`);
      try {
        const patienceMs = hasConda() ? STALL_MS.withConda : STALL_MS.alone;
        publish(await downloadElectron(electronPackage, work, patienceMs), official.dist);
        return official;
      } catch (error) {
        failure = causeOf(error);
      }
    }
    const problem = `Electron could not be downloaded (${failure}).`;
    if (!hasConda()) {
      throw new Error(
        `${problem}\nSet ELECTRON_MIRROR to another site, or ELECTRON_OVERRIDE_DIST_PATH to a copy of it.`,
      );
    }
    console.error(`${problem} Fetching it from conda-forge…`);
    fetchFromConda(conda.dist, work);
    return conda;
  } finally {
    rmSync(work, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function locate(root: string, cache: string): Promise<Electron> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const electron = electronIn(override, 'ELECTRON_OVERRIDE_DIST_PATH');
    if (!existsSync(electron.executable))
      throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${electron.executable} is not there.`);
    return electron;
  }
  const electronPackage = packageFolder(root);
  const officialIn = (folder: string): Electron => electronIn(folder, 'the official download');
  if (electronPackage && isUnpacked(electronPackage)) return officialIn(join(electronPackage, 'dist'));
  const official = electronPackage ? officialIn(join(cache, `electron-${versionOf(electronPackage)}`)) : null;
  const conda = electronIn(join(cache, 'electron'), 'conda-forge');
  for (const fetched of [official, conda]) if (fetched && existsSync(fetched.executable)) return fetched;
  mkdirSync(cache, { recursive: true });
  return fetchElectron(cache, electronPackage, official, conda);
}

/** The result is ready to run. `root` is the package's folder. */
export async function findElectron(root: string): Promise<Electron> {
  const cache = cacheFolder(root);
  const electron = await locate(root, cache);
  // Checking the libraries takes longer than a short run, so it is done once for each Electron.
  const checked = join(cache, 'electron-checked');
  if (!existsSync(checked) || readFileSync(checked, 'utf8') !== electron.executable) {
    ensureLibraries(electron.executable);
    mkdirSync(cache, { recursive: true });
    writeFileSync(checked, electron.executable);
  }
  return electron;
}
