// @ts-check
// Runs one of the TypeScript tasks beside it. It is JavaScript because it has to work on a fresh clone, before
// anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = join(import.meta.dirname, '..');
const [task, ...args] = process.argv.slice(2);

/** @returns {boolean} */
function needsInstall() {
  // npm calls the build itself at the end of an install, before it has written its record, but also to pack a fresh clone.
  if (args.includes('--installed')) return !existsSync(join(root, 'node_modules', 'esbuild'));
  const record = join(root, 'node_modules', '.package-lock.json');
  const slackMs = 5000;
  return !existsSync(record) || statSync(record).mtimeMs + slackMs < statSync(join(root, 'package-lock.json')).mtimeMs;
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
