// @ts-check
// Runs one of the TypeScript tasks beside it. It is JavaScript because it has to work on a fresh clone, before
// anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = join(import.meta.dirname, '..');
const [task, ...args] = process.argv.slice(2);

/**
 * @param {string} path
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
const packagesIn = (path) => JSON.parse(readFileSync(path, 'utf8')).packages;

/** @returns {boolean} */
function needsInstall() {
  // npm runs the build at the end of an install, before it has written its record, and also to pack a fresh clone.
  if (args.includes('--installed')) return !existsSync(join(root, 'node_modules', 'esbuild'));
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return true;
  const installed = packagesIn(record);
  const { '': _, ...wanted } = packagesIn(join(root, 'package-lock.json'));
  // An optional package may be for another system.
  return Object.entries(wanted).some(([path, { version, optional }]) =>
    path in installed ? installed[path].version !== version : !optional,
  );
}

// To build a git URL, npm runs a second install in a clone. That one inherits --global, and wrecks the first one's folder.
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') {
  console.error('npm cannot build a git URL with --global. Pack it first with `npm pack URL`, and install that file.');
  process.exit(1);
}

if (needsInstall()) {
  console.error('Installing dependencies…');
  // No dependency needs its install script, and each task builds what it uses.
  const flags = '--include=dev --include=optional --ignore-scripts --global=false --dry-run=false --loglevel=error';
  const { status } = spawnSync(`npm ci ${flags}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const outfile = join(root, '.cache', `${task}.mjs`);
const { build } = await import('esbuild');
await build({
  entryPoints: [join(root, 'scripts', `${task}.ts`)],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});
process.chdir(root);
/** @type {{ default: (args: string[]) => Promise<number | undefined> }} */
const { default: run } = await import(pathToFileURL(outfile).href);
try {
  process.exitCode = await run(args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
