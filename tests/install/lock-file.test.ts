// What `npm ci` needs of the lock file, to work on any system with no build tools.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { bundleDependencies, dependencies } from '../../package.json';
import { scratchFolder } from '../support/worlds.ts';

const LOCK = readFileSync('package-lock.json', 'utf8');
const { packages } = JSON.parse(LOCK);
const pathsWhere = (holds) => Object.keys(packages).filter((path) => holds(packages[path], path));

it('gives npm no cause to run node-gyp; `node scripts/mark-prebuilt.mjs` mends that', () => {
  const withGypFile = pathsWhere((_, path) => existsSync(join(path, 'binding.gyp')));
  expect(withGypFile).toContain('node_modules/better-sqlite3');
  expect(withGypFile.filter((path) => packages[path].gypfile !== false)).toEqual([]);
});

it('gets that mark back when npm has dropped it', () => {
  const at = scratchFolder();
  const dropped = JSON.parse(LOCK, (key, value) => (key === 'gypfile' ? undefined : value));
  writeFileSync(at('package-lock.json'), JSON.stringify(dropped));
  execFileSync(process.execPath, [resolve('scripts/mark-prebuilt.mjs')], { cwd: at() });
  expect(readFileSync(at('package-lock.json'), 'utf8')).toBe(LOCK);
});

// A project that installs Vivarium has a lock file of its own, without the mark. A bundled package is read from disk.
it('bundles every dependency into the package', () => {
  expect(bundleDependencies).toEqual(Object.keys(dependencies));
});

// npm 10 runs them all, whatever `allowScripts` says. None of these compiles anything.
it('has only install scripts that are known to be harmless', () => {
  const known = ['electron-winstaller', 'esbuild', 'fsevents'].map((name) => `node_modules/${name}`);
  expect(pathsWhere((entry, path) => entry.hasInstallScript && !known.includes(path))).toEqual([]);
});

it('lists the binaries of every system, and no registry', () => {
  const optional = Object.values(packages).flatMap((entry) => Object.keys(entry.optionalDependencies ?? {}));
  const binaries = optional.filter((name) => /(win32|darwin|linux)-(x64|arm64)/.test(name));
  expect(binaries).toContain('@esbuild/darwin-arm64');
  expect(binaries.filter((name) => !Object.keys(packages).some((path) => path.endsWith(`/${name}`)))).toEqual([]);
  expect(pathsWhere((entry) => entry.resolved)).toEqual([]);
});
