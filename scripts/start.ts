import { join, parse, resolve } from 'node:path';
import { freePath } from '../sim/files/replace.ts';
import { WORLD_EXTENSION } from '../sim/files/sniff.ts';
import { runOnNewNode } from '../sim/runtime/hand-over.ts';
import { hasDisplay, openWindow } from '../sim/runtime/window.ts';
import buildAll, { DIST } from './build.ts';

const TASTER_TICKS = 1000;
const PARENT_CHECK_MS = 500;

async function runInTerminal(source: string | undefined): Promise<number> {
  const file = freePath(source === undefined ? 'wild' : parse(source).name, WORLD_EXTENSION);
  console.log(`There is no display, so Vivarium will evolve ${source ?? 'the wild'} here for ${TASTER_TICKS} ticks.`);
  const args = [
    'run',
    source ?? 'wild',
    '--ticks',
    String(TASTER_TICKS),
    '--out',
    file,
    ...(process.stdout.isTTY ? ['--watch'] : []),
  ];
  const status = await runOnNewNode(process.cwd(), [join(DIST, 'vivarium.js'), ...args]);
  if (status === 0) {
    console.log(`\nThe world is saved in ${file}. To go on with it:`);
    console.log(`  in the terminal:   npx vivarium run ${file} --out ${file} --watch`);
    console.log(`  on a desktop:      npm start -- ${file}`);
  }
  return status;
}

/** Stops when the parent exits. npm signals the shell that started this script, which dies without passing it on. */
function endWithParent(): void {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.emit('SIGTERM'), PARENT_CHECK_MS).unref();
}

export default async function start(args: string[]): Promise<number> {
  if (args.includes('--help')) {
    console.log(
      'Usage: npm start [-- FILE]\nOpens the app, on a world file, scene, pattern or picture if one is named. See also: npx vivarium --help',
    );
    return 0;
  }
  await buildAll();
  endWithParent();
  const { env } = process;
  const flags = args.filter((argument) => argument.startsWith('-'));
  // npm runs scripts in the package's folder, but a relative path is meant from the user's folder.
  const files = args.filter((argument) => !flags.includes(argument)).map((file) => resolve(env.INIT_CWD ?? '.', file));
  if (!hasDisplay()) return runInTerminal(files.at(0));
  const { status, lackedDisplay } = await openWindow(process.cwd(), [...flags, ...files]);
  if (lackedDisplay) {
    console.error('The display cannot be reached. `DISPLAY= WAYLAND_DISPLAY= npm start` runs in the terminal instead.');
  }
  return status;
}
