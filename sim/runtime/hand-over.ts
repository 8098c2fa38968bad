// better-sqlite3 crashes Node 20, and zstd came with Node 22.15. Electron carries a newer Node.
import { type ChildProcess, spawn } from 'node:child_process';
import { findElectron } from './electron.ts';

/** Names the waiting parent in the environment, so that the child can end when it is killed. */
export const LAUNCHER_PID = 'VIVARIUM_LAUNCHER_PID';

export function isNodeNewEnough(): boolean {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return major >= 24 || (major === 22 && minor >= 15);
}

/** Passes signals on to the child, and returns its exit status. */
export function waitInForeground(child: ChildProcess): Promise<number> {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    // On Windows a kill is always abrupt, and the console delivers Ctrl-C to the child itself.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (status) => resolve(status ?? 1));
  });
}

export const runInForeground = (program: string, args: readonly string[], env: NodeJS.ProcessEnv): Promise<number> =>
  waitInForeground(spawn(program, args, { stdio: 'inherit', env }));

/** Runs a script on this Node if that is new enough, and otherwise on Electron's. `root` is the package's folder. */
export async function runOnNewNode(
  root: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<number> {
  const childEnv = { ...process.env, ...env, [LAUNCHER_PID]: String(process.pid) };
  if (isNodeNewEnough()) return runInForeground(process.execPath, args, childEnv);
  const { executable } = await findElectron(root);
  return runInForeground(executable, args, { ...childEnv, ELECTRON_RUN_AS_NODE: '1' });
}
