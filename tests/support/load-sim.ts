// Lets Node itself import sim/. vitest reaches each import through a getter, which makes the worlds a quarter slower.
import { readFileSync } from 'node:fs';
import { registerHooks, SourceMap } from 'node:module';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const PACKAGE = pathToFileURL('package.json').href;
const ROOT = process.cwd();
const COMPILED = process.env.TEST_COMPILED_SIM;

/** What compile-sim.ts made of a source. */
const compiled = (url, extension) =>
  readFileSync(join(COMPILED, relative(ROOT, fileURLToPath(url)).replace(/\.\w+$/, extension)), 'utf8');

/** gifenc's `main` hides its exports from Node. The build takes its `module`, and so does this. */
const resolve = (name, context, next) => next(name === 'gifenc' ? 'gifenc/dist/gifenc.esm.js' : name, context);

const loaded = new Set();

function load(url, context, next) {
  if (url.endsWith('/gifenc.esm.js')) return next(url, { ...context, format: 'module' });
  if (!url.endsWith('.ts') && url !== PACKAGE) return next(url, context);
  loaded.add(url);
  return { format: 'module', source: compiled(url, '.js'), shortCircuit: true };
}

/** vitest corrects the lines of only those modules that it has loaded. */
const withSourceLines = (stack) =>
  stack.replace(/(file:\S+\.ts):(\d+):(\d+)/g, (place, url, line, column) => {
    if (!loaded.has(url)) return place;
    const origin = new SourceMap(JSON.parse(compiled(url, '.js.map'))).findOrigin(Number(line), Number(column));
    return origin.lineNumber ? `${url}:${origin.lineNumber}:${origin.columnNumber}` : place;
  });

// This file runs again for each test file of a process.
if (!globalThis.simHooks) {
  globalThis.simHooks = registerHooks({ resolve, load });
  const prepare = Error.prepareStackTrace;
  Error.prepareStackTrace = (...args) => withSourceLines(prepare(...args));
}
