// Lets Node itself import sim/. vitest reaches each import through a getter, which makes the worlds a quarter slower.
import { readFileSync } from 'node:fs';
import { findSourceMap, registerHooks } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';

const PACKAGE = pathToFileURL('package.json').href;

/** gifenc's `main` hides its exports from Node. The build takes its `module`, and so does this. */
const resolve = (name, context, next) => next(name === 'gifenc' ? 'gifenc/dist/gifenc.esm.js' : name, context);

function load(url, context, next) {
  if (url.endsWith('/gifenc.esm.js')) return next(url, { ...context, format: 'module' });
  if (!url.endsWith('.ts') && url !== PACKAGE) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const options = { loader: url === PACKAGE ? 'json' : 'ts', sourcefile, format: 'esm', sourcemap: 'inline' };
  return { format: 'module', source: transformSync(readFileSync(sourcefile), options).code, shortCircuit: true };
}

/** vitest corrects the lines of only those modules that it has loaded. */
const withSourceLines = (stack) =>
  stack.replace(/(file:\S+\.ts):(\d+):(\d+)/g, (place, url, line, column) => {
    const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
    return origin?.lineNumber ? `${url}:${origin.lineNumber}:${origin.columnNumber}` : place;
  });

// This file runs again for each test file of a process.
if (!globalThis.simHooks) {
  globalThis.simHooks = registerHooks({ resolve, load });
  process.setSourceMapsEnabled(true);
  const prepare = Error.prepareStackTrace;
  Error.prepareStackTrace = (...args) => withSourceLines(prepare(...args));
}
