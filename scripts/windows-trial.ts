// Builds and tests a copy of the checkout with Windows' Node, and exchanges files between that build and this one.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runOnNewNode } from '../sim/runtime/hand-over.ts';
import buildAll, { DIST } from './build.ts';
import { runWindowsNode, WINDOWS_NODE, WINE_CACHE, WINE_ENV, withWine } from './wine.ts';

/** The path has a space, as many users' folders do. */
const COPY = join(WINE_CACHE, 'My checkout');
const KEPT_BETWEEN_RUNS: readonly string[] = ['node_modules', '.cache', DIST];
const VITEST: readonly string[] = ['node_modules/vitest/vitest.mjs', 'run'];

function copySources(): void {
  mkdirSync(COPY, { recursive: true });
  for (const name of readdirSync(COPY)) {
    if (!KEPT_BETWEEN_RUNS.includes(name)) rmSync(join(COPY, name), { recursive: true });
  }
  const listing = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const path of String(listing).split('\0').filter(existsSync)) cpSync(path, join(COPY, path));
}

function installForWindows(): void {
  const installed = join(COPY, 'node_modules', '.installed-lock.json');
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync('package-lock.json'))) return;
  console.error('Installing dependencies for Windows…');
  const flags = ['--include=dev', '--os=win32', '--cpu=x64', '--ignore-scripts', '--loglevel=error'];
  execFileSync('npm', ['ci', '--prefix', COPY, ...flags], { stdio: 'inherit' });
  cpSync('package-lock.json', installed);
}

function exchangeFiles(): Promise<number> {
  const env = { ...WINE_ENV, TEST_NODE: process.execPath, WINDOWS_NODE, WINDOWS_DIST: join(COPY, DIST) };
  return runOnNewNode(process.cwd(), [...VITEST, '--config', 'tests/windows/vitest.config.ts'], env);
}

/** Arguments go to vitest, as in `npm run windows-trial -- history`, and leave out the exchange. `--exchange` runs it alone. */
export default async function windowsTrial(args: string[]): Promise<number> {
  if (process.platform !== 'linux') throw new Error('The trial runs on Linux. On Windows itself, run `npm test`.');
  const exchangesOnly = args.includes('--exchange');
  const exchanges = exchangesOnly || args.length === 0;
  if (exchanges) await buildAll();
  copySources();
  installForWindows();
  return withWine(async () => {
    const built = await runWindowsNode(['scripts/run.mjs', 'build', '--installed'], COPY);
    if (built !== 0) return built;
    const exchanged = exchanges ? await exchangeFiles() : 0;
    if (exchangesOnly) return exchanged;
    // Wine does not run the window.
    return (await runWindowsNode([...VITEST, '--exclude', 'tests/e2e/**', ...args], COPY)) || exchanged;
  });
}
