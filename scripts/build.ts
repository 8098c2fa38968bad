// Builds everything into dist/, unless no source has changed.

import { createHash } from 'node:crypto';
import { chmodSync, copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { buildDeclarations } from './declarations.ts';
import { buildKernels } from './kernels.ts';
import { writeLicences } from './licences.ts';
import { manualPages } from './manual.ts';

export const DIST = 'dist';
const STAMP = join('.cache', 'built');
const SOURCE_FOLDERS: readonly string[] = ['main', 'renderer', 'sim', 'scripts', 'assets', 'docs'];

const COMMON: BuildOptions = { bundle: true, metafile: true, logLevel: 'warning', outdir: DIST, format: 'esm' };

export const FOR_NODE: BuildOptions = {
  ...COMMON,
  platform: 'node',
  target: 'node20',
  // better-sqlite3 finds its binary from its own folder.
  external: ['electron', 'better-sqlite3'],
  mainFields: ['module', 'main'],
};

const WORKERS = readdirSync('sim', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('-worker.ts'))
  .map((path) => [basename(path, '.ts'), join('sim', path)]);

const BUNDLES: readonly BuildOptions[] = [
  {
    ...FOR_NODE,
    entryPoints: { vivarium: 'sim/cli/launcher.ts', index: 'sim/runtime/package-entry.ts' },
    splitting: true,
    chunkNames: 'cli-[hash]',
  },
  {
    ...FOR_NODE,
    entryPoints: { main: 'main/main.ts', sim: 'sim/host/process.ts', ...Object.fromEntries(WORKERS) },
  },
  // A sandboxed preload cannot be a module.
  { ...FOR_NODE, entryPoints: ['main/preload.ts'], format: 'cjs', outExtension: { '.js': '.cjs' } },
  {
    ...COMMON,
    entryPoints: ['renderer/index.tsx'],
    outdir: join(DIST, 'page'),
    minify: true,
    plugins: [manualPages],
    loader: { '.woff2': 'file' },
  },
];

function hashOfSources(): string {
  const files = SOURCE_FOLDERS.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const path of ['package.json', 'package-lock.json', ...files.sort()])
    hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

export default async function buildAll(): Promise<undefined> {
  const hash = hashOfSources();
  if (existsSync(DIST) && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  for (const stale of [STAMP, DIST]) rmSync(stale, { recursive: true, force: true });
  const [results] = await Promise.all([
    Promise.all(BUNDLES.map((options) => build(options))),
    buildKernels(DIST),
    buildDeclarations(DIST),
  ]);
  writeLicences(
    join(DIST, 'THIRD-PARTY-LICENCES.txt'),
    results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {})),
  );
  copyFileSync('renderer/index.html', join(DIST, 'page/index.html'));
  copyFileSync('assets/icon.svg', join(DIST, 'page/icon.svg'));
  cpSync('assets/gallery', join(DIST, 'page'), { recursive: true });
  cpSync('assets/lessons', join(DIST, 'lessons'), { recursive: true });
  copyFileSync('assets/icon.png', join(DIST, 'icon.png'));
  chmodSync(join(DIST, 'vivarium.js'), 0o755);
  writeFileSync(STAMP, hash);
}
