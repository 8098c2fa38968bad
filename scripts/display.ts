import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { canInstallPackages, ensureProgram, hasProgram } from '../sim/runtime/system-packages.ts';
import { hasDisplay } from '../sim/runtime/window.ts';

/** On Linux the app's windows go to an Xvfb of our own, for as long as `action` takes. */
export async function withDisplay<T>(action: (env: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
  if (process.platform !== 'linux') return action({});
  if (hasDisplay() && !hasProgram('Xvfb') && !canInstallPackages()) {
    console.error('There is no Xvfb, so windows will open on your desktop. The package xvfb would hide them.');
    return action({});
  }
  ensureProgram('Xvfb', ['xvfb']);
  const args = ['-displayfd', '3', '-screen', '0', '2560x1440x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  try {
    const [number] = await once(server.stdio[3] as Readable, 'data', { signal: AbortSignal.timeout(30_000) });
    return await action({ DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: undefined });
  } finally {
    server.kill();
  }
}
