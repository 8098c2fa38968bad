// Opens the app's window from a terminal.
import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { findElectron } from './electron.ts';
import { LAUNCHER_PID, waitInForeground } from './hand-over.ts';
import { sandboxFault, sandboxFlags } from './sandbox.ts';

/** Chromium says why it cannot start within its first few lines. */
const KEPT_STDERR_CHARS = 10_000;

export interface WindowExit {
  readonly status: number;
  /** Whether the app exited because it could not connect to its display. */
  readonly lackedDisplay: boolean;
}

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

async function appCommand(root: string): Promise<readonly string[]> {
  // In a packaged app, the executable that runs this script is the app itself.
  if (basename(root) === 'app.asar') return [process.execPath];
  const { executable, origin } = await findElectron(root);
  console.error(`Starting Vivarium on Electron from ${origin}.`);
  return [executable, root];
}

/** Resolves once the app has quit. `root` is the package's folder. */
export async function openWindow(root: string, args: readonly string[]): Promise<WindowExit> {
  const [program, ...first] = await appCommand(root);
  const { ELECTRON_RUN_AS_NODE: _, [LAUNCHER_PID]: __, ...env } = process.env;
  const app = spawn(program, [...first, ...sandboxFlags(), ...args], { stdio: ['inherit', 'inherit', 'pipe'], env });
  let stderr = '';
  app.stderr.setEncoding('utf8').on('data', (text: string) => {
    process.stderr.write(text);
    if (stderr.length < KEPT_STDERR_CHARS) stderr += text;
  });
  const status = await waitInForeground(app);
  // A browser that the app started may keep the pipe open long after the app has quit.
  app.stderr.destroy();
  const fault = status === 0 ? null : sandboxFault(program, stderr);
  if (fault) throw new Error(fault);
  return { status, lackedDisplay: status !== 0 && /Missing X server|Failed to connect to Wayland/.test(stderr) };
}
