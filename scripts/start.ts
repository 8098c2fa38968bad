import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findElectron } from '../sim/runtime/electron.ts';
import { runInForeground, runOnNewNode } from '../sim/runtime/hand-over.ts';
import { isRoot } from '../sim/runtime/system-packages.ts';
import buildAll, { DIST } from './build.ts';

const TASTER_TICKS = 3000;

const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

function unusedName(): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? 'meadow.vivarium' : `meadow-${number}.vivarium`;
    if (!existsSync(name)) return name;
  }
}

async function runInTerminal(): Promise<number> {
  const file = unusedName();
  console.log(`There is no display, so Vivarium will evolve the default world here for ${TASTER_TICKS} ticks.`);
  const args = [
    'run',
    'bots',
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

export default async function start(args: string[]): Promise<number> {
  await buildAll();
  if (!hasDisplay()) return runInTerminal();
  const { executable, origin } = await findElectron(process.cwd());
  console.error(`Starting Vivarium on Electron from ${origin}.`);
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  // npm runs us in the package's folder, which need not be where the user named a file from.
  const given = args.map((argument) => (argument.startsWith('-') ? argument : resolve(env.INIT_CWD ?? '.', argument)));
  return runInForeground(executable, ['.', ...(isRoot() ? ['--no-sandbox'] : []), ...given], env);
}
