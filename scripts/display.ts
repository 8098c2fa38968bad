import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { canInstallPackages, ensureProgram, hasProgram } from '../sim/runtime/system-packages.ts';
import { hasDisplay } from '../sim/runtime/window.ts';

/**
 * The real pointer rests on the first screen, and the windows open on the second. Under the pointer, a page would be sent
 * mouse events whenever another test's window opened or closed over it.
 */
const SCREENS: readonly string[] = ['-screen', '0', '8x8x24', '-screen', '1', '2560x1440x24'];

/** On Linux the app's windows go to an Xvfb of our own, for as long as `action` takes. */
export async function withDisplay<T>(action: (env: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
  if (process.platform !== 'linux') return action({});
  if (hasDisplay() && !hasProgram('Xvfb') && !canInstallPackages()) {
    console.error('There is no Xvfb, so windows will open on your desktop. The package xvfb would hide them.');
    return action({});
  }
  ensureProgram('Xvfb', ['xvfb']);
  const args = ['-displayfd', '3', ...SCREENS, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  try {
    const [number] = await once(server.stdio[3] as Readable, 'data', { signal: AbortSignal.timeout(30_000) });
    return await action({ DISPLAY: `:${String(number).trim()}.1`, WAYLAND_DISPLAY: undefined });
  } finally {
    server.kill();
  }
}
