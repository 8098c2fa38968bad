// The official download, by the installer in the `electron` package.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { sum } from '../core/sums.ts';

/** The installer says only "fetch failed". This makes it name the cause too, such as a proxy's certificate. */
const REPORT_NETWORK_ERRORS = `data:text/javascript,${encodeURIComponent(`
  import { subscribe } from 'node:diagnostics_channel';
  subscribe('undici:request:error', ({ error }) => console.error(error.message || error.code));
`)}`;

function bytesIn(folder: string): number {
  const sizeOf = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  try {
    return sum(readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(sizeOf));
  } catch {
    return 0;
  }
}

function withoutStack(stderr: string): string {
  const lines = stderr.split(/\r?\n/).filter((line) => /^\S/.test(line));
  return [...new Set(lines)].join('; ');
}

/**
 * Returns the folder, within `work`, that holds Electron. There is no overall time limit, but a download that stalls
 * for `patienceMs` is aborted.
 */
export async function downloadElectron(electronPackage: string, work: string, patienceMs: number): Promise<string> {
  // Electron's installer unpacks beside itself, so a copy of it is run, with the original's dependencies.
  const copy = join(work, 'installer');
  cpSync(electronPackage, copy, { recursive: true });
  const modules = createRequire(join(electronPackage, 'install.js')).resolve.paths('@electron/get') ?? [];
  const env = { ...process.env, TMPDIR: work, TEMP: work, TMP: work, NODE_PATH: modules.join(delimiter) };
  const args = ['--no-warnings', '--import', REPORT_NETWORK_ERRORS, join(copy, 'install.js')];
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  let seen = bytesIn(work);
  const watchdog = setInterval(() => {
    const arrived = bytesIn(work);
    if (arrived === seen) child.kill();
    seen = arrived;
  }, patienceMs);
  const ending = Promise.all([once(child, 'close'), text(child.stderr)]);
  const [[status], stderr] = await ending.finally(() => clearInterval(watchdog));
  if (child.killed) throw new Error(`nothing arrived for ${patienceMs / 1000} s`);
  if (status !== 0) throw new Error(withoutStack(stderr));
  return join(copy, 'dist');
}
