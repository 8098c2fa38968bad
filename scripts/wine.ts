// Windows' own Node, under Wine.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ensureProgram, hasProgram } from '../sim/runtime/system-packages.ts';

/** Outside the checkout, since a Wine prefix holds a link to the whole disk. */
export const WINE_CACHE = join(homedir(), '.cache', 'vivarium-windows-trial');

/** This version comes with npm 10. */
const NODE_VERSION = '22.22.2';
const LINKER = 'x86_64-w64-mingw32-ld';
const NODE_FOLDER = join(WINE_CACHE, `node-${NODE_VERSION}`);
const PREFIX = join(WINE_CACHE, 'prefix');
const FORWARDER = join(PREFIX, 'drive_c/windows/system32/bcryptprimitives.dll');

export const WINDOWS_NODE = join(NODE_FOLDER, 'node.exe');
export const WINE_ENV: NodeJS.ProcessEnv = { WINEPREFIX: PREFIX, WINEDEBUG: '-all', LANG: 'C.UTF-8', DISPLAY: '' };

/** Wine's drive Z: is the whole disk. */
export const windowsPath = (path: string): string => `Z:${path.replaceAll('/', '\\')}`;

function fetchNode(): void {
  if (!hasProgram('micromamba'))
    throw new Error("The trial needs micromamba, to fetch Windows' Node from conda-forge.");
  console.error(`Fetching Node ${NODE_VERSION} for Windows…`);
  const wanted = ['--platform', 'win-64', '-c', 'conda-forge', '--no-deps', `nodejs=${NODE_VERSION}`];
  execFileSync('micromamba', ['create', '-y', '-q', '-p', NODE_FOLDER, ...wanted], { stdio: 'pipe' });
}

function makePrefix(): void {
  console.error('Setting up Wine…');
  const options = { env: { ...process.env, ...WINE_ENV }, stdio: 'ignore' } as const;
  execFileSync('wineboot', ['--init'], options);
  execFileSync('wine', ['winecfg', '-v', 'win10'], options);
  // Wine 8 lacks this library. esbuild needs only its random numbers, which an older one has under another name.
  const definition = join(WINE_CACHE, 'forwarder.def');
  writeFileSync(definition, 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n');
  execFileSync(LINKER, ['--shared', '-e', '0', definition, '-o', FORWARDER]);
  rmSync(definition);
}

/** Sets up what is not yet cached, and afterwards ends whatever `action` left running in our prefix. */
export async function withWine<T>(action: () => Promise<T>): Promise<T> {
  ensureProgram('wine', ['wine', 'wine64']);
  ensureProgram(LINKER, ['binutils-mingw-w64-x86-64']);
  mkdirSync(WINE_CACHE, { recursive: true });
  if (!existsSync(WINDOWS_NODE)) fetchNode();
  // Ctrl-C ends the child process, and this process must survive it to clean up.
  process.on('SIGINT', () => undefined);
  try {
    if (!existsSync(FORWARDER)) makePrefix();
    return await action();
  } finally {
    spawnSync('wineserver', ['--kill'], { env: { ...process.env, ...WINE_ENV } });
  }
}

/** Returns the exit status. Node under Wine cannot write to a Linux pipe, so its output is shown from a file. */
export async function runWindowsNode(args: readonly string[], cwd: string): Promise<number> {
  const log = join(WINE_CACHE, 'output.log');
  const output = openSync(log, 'w');
  const env = { ...process.env, ...WINE_ENV, TEST_NODE: windowsPath(WINDOWS_NODE) };
  const node = spawn('wine', [WINDOWS_NODE, ...args], { cwd, env, stdio: ['ignore', output, output] });
  closeSync(output);
  const tail = spawn('tail', ['--lines=+1', '--follow', `--pid=${node.pid}`, log], { stdio: 'inherit' });
  const [[status]] = await Promise.all([once(node, 'exit'), once(tail, 'exit')]);
  return status ?? 1;
}
