// Which part of the source may import which. Circles between files are the linter's to find.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, it } from 'vitest';

/** Each part of sim/ imports only those before it. */
const LAYERS =
  'core jobs genetics worlds pictures files history export experiments why api index.ts host runtime cli'.split(' ');

const layerOf = (path) => LAYERS.indexOf(path.match(/^sim\/([^/]+)/)?.[1]);
const worldOf = (path) => path.match(/^(?:sim|renderer)\/worlds\/([^/]+)\//)?.[1];
const isInSim = (path) => path.startsWith('sim/');

/** Each rule, and whether an import breaks it. A target is a path from the root, or the name of a package. */
const RULES = {
  'sim/ imports only its earlier layers': (file, target) =>
    isInSim(file) && (layerOf(file) < 0 || layerOf(target) > layerOf(file)),
  'sim/ has no Electron or DOM in it': (file, target) =>
    isInSim(file) && /^(electron|pixi\.js|preact|main|renderer)(\/|$)/.test(target),
  'SQLite is not used below history/': (file, target) =>
    target === 'better-sqlite3' && layerOf(file) < LAYERS.indexOf('history'),
  'a world imports only core/ and genetics/': (file, target) =>
    isInSim(file) && worldOf(file) && isInSim(target) && !worldOf(target) && !/^sim\/(core|genetics)\//.test(target),
  'only a registry imports a world from outside its folders': (file, target) =>
    worldOf(target) && worldOf(target) !== worldOf(file) && !/^(sim|renderer)\/worlds\/registry\.ts$/.test(file),
  'main/ and renderer/ import only messages.ts files from sim/': (file, target) =>
    !isInSim(file) && isInSim(target) && !target.endsWith('/messages.ts'),
};

function importsOf(file) {
  const found = readFileSync(file, 'utf8').matchAll(/(?:\bfrom |\bimport[ (])['"]([^'"\s]+)['"]/g);
  return Array.from(found, ([, name]) => [file, name.startsWith('.') ? posix.join(file, '..', name) : name]);
}

const IMPORTS = globSync('{sim,main,renderer}/**/*.{ts,tsx,css}').flatMap(importsOf);

it.each(Object.entries(RULES))('%s', (_rule, isBroken) => {
  expect(IMPORTS).toContainEqual(['sim/worlds/registry.ts', 'sim/worlds/bots/index.ts']);
  expect(IMPORTS.filter(([file, target]) => isBroken(file, target))).toEqual([]);
});
