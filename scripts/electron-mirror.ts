// Stands in for Electron's download site on this machine, so that its real installer can be tried with no network.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { peerDependencies } from '../package.json';

/** Serves `zip` as our version of Electron. `action` gets the environment that points the installer to this server. */
export async function withServedZip<T>(zip: Buffer, action: (env: NodeJS.ProcessEnv) => Promise<T>): Promise<T> {
  const name = `electron-v${peerDependencies.electron}-${process.platform}-${process.arch}.zip`;
  const sums = `${createHash('sha256').update(zip).digest('hex')} *${name}\n`;
  const server = createServer(({ url }, response) => response.end(url?.endsWith(name) ? zip : sums));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const { port } = server.address() as AddressInfo;
    return await action({ ELECTRON_MIRROR: `http://127.0.0.1:${port}/`, electron_use_remote_checksums: '1' });
  } finally {
    server.close();
  }
}

/** Serves the Electron in `dist`, zipped in `folder`. */
export function withElectronMirror<T>(
  dist: string,
  folder: string,
  action: (env: NodeJS.ProcessEnv) => Promise<T>,
): Promise<T> {
  const zip = join(folder, 'electron.zip');
  const names = readdirSync(dist).filter((name) => existsSync(join(dist, name)));
  execFileSync('7zz', ['a', '-mx=0', zip, ...names], { cwd: dist });
  return withServedZip(readFileSync(zip), action);
}
