// `vivarium script`: runs a user's module, in which `import … from 'vivarium'` finds this package.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { extname, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { builtFile } from '../core/built-files.ts';
import { InputError, quoted } from '../core/errors.ts';
import { readText } from '../files/text.ts';
import { statusOf, warn } from './print.ts';

const SCRIPT = { holds: 'a script', mostBytes: 50_000_000, isLenient: true };
/** Any other file is a module, whatever a package.json beside it says. */
const LEFT_TO_NODE: readonly string[] = ['.cjs', '.ts', '.mts', '.cts'];
/** Enough to reach the script's own line from inside a world. */
const STACK_FRAMES = 60;

/** What follows a script's file is the script's own, even `--help`. */
export const withScriptArguments = (args: readonly string[]): readonly string[] =>
  args[0] === 'script' && args[1]?.startsWith('-') === false ? ['script', '--', ...args.slice(1)] : args;

/** The innermost line of the user's own files. */
function placeIn({ stack = '' }: Error): string | undefined {
  const ours = pathToFileURL(builtFile('')).href;
  const [, url, line] =
    Array.from(stack.matchAll(/(file:\/\/\S+?):(\d+)(?::\d+\)?)?$/gm)).find(
      ([, each]) => !each.startsWith(ours) && !each.includes('/node_modules/'),
    ) ?? [];
  return url && `${relative('.', fileURLToPath(url))}, line ${line}`;
}

/** An import does not say where a fault of syntax is, but Node's checker does. */
function placeOfSyntaxFault(path: string, source: string): string {
  const { stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], { input: source });
  const line = /^\[stdin\]:(\d+)/m.exec(String(stderr))?.[1];
  return line ? `${path}, line ${line}` : path;
}

function located(error: unknown, path: string, source: string): Error {
  if (!(error instanceof Error)) return new Error(`${path} threw ${quoted(error)}.`);
  const isSyntax = error instanceof SyntaxError;
  const place = placeIn(error) ?? (isSyntax ? placeOfSyntaxFault(path, source) : path);
  const message = error.name === 'Error' ? error.message : `${error.name}: ${error.message}`;
  return new (isSyntax || error instanceof InputError ? InputError : Error)(`${place}: ${message}`);
}

async function scriptCommand(path: string, args: string[]): Promise<void> {
  const source = readText(path, SCRIPT);
  const file = realpathSync(path);
  const script = pathToFileURL(file).href;
  const entry = pathToFileURL(builtFile('index.js')).href;
  const isModule = !LEFT_TO_NODE.includes(extname(file).toLowerCase());
  registerHooks({
    resolve: (specifier, context, next) => next(specifier === 'vivarium' ? entry : specifier, context),
    load: (url, context, next) =>
      url === script && isModule ? { format: 'module', source, shortCircuit: true } : next(url, context),
  });
  process.argv = [process.execPath, file, ...args];
  Error.stackTraceLimit = STACK_FRAMES;
  process.on('uncaughtException', (thrown) => {
    // The script may have a handler of its own.
    if (process.listenerCount('uncaughtException') > 1) return;
    const error = located(thrown, path, source);
    warn(error.message);
    process.exit(statusOf(error));
  });
  try {
    await import(script);
  } catch (error) {
    throw located(error, path, source);
  }
}

export function addScript(vivarium: Command): void {
  vivarium
    .command('script')
    .description("run a JavaScript module that imports { open } from 'vivarium'")
    .argument('<file>', 'the module')
    .argument('[arguments...]', 'for the script, as process.argv.slice(2)')
    .action(scriptCommand);
}
