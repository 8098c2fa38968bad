// Opens the app's window from a terminal.
import { basename } from 'node:path';
import { findElectron } from './electron.ts';
import { LAUNCHER_PID, runInForeground } from './hand-over.ts';
import { isRoot } from './system-packages.ts';

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

async function appCommand(root: string): Promise<readonly string[]> {
  // Inside an installer's app, the Node that runs us is the app itself.
  if (basename(root) === 'app.asar') return [process.execPath];
  const { executable, origin } = await findElectron(root);
  console.error(`Starting Vivarium on Electron from ${origin}.`);
  return [executable, root];
}

/** Returns the app's exit status, once it has quit. `root` is the package's folder. */
export async function openWindow(root: string, args: readonly string[]): Promise<number> {
  const [program, ...first] = await appCommand(root);
  const { ELECTRON_RUN_AS_NODE: _, [LAUNCHER_PID]: __, ...env } = process.env;
  // Chromium refuses to start its sandbox as root.
  return runInForeground(program, [...first, ...(isRoot() ? ['--no-sandbox'] : []), ...args], env);
}
