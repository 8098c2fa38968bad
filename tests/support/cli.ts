import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const { ELECTRON_RUN_AS_NODE, VIVARIUM_LAUNCHER_PID, VIVARIUM_BUILD_DIR, ...env } = process.env;
export const userEnv = env;
/** As a user starts it: with the Node that ran `npm test`, which may have to hand over. */
export const COMMAND = [process.env.TEST_NODE, resolve('dist/vivarium.js')];

/** On the tests' own Node, which spares the hand-over. */
export function vivarium(...args) {
  return spawnSync(process.execPath, [COMMAND[1], ...args.map(String)], {
    encoding: 'utf8',
    env: { ...env, ELECTRON_RUN_AS_NODE },
  });
}

export function vivariumJson(...args) {
  const { status, stdout, stderr } = vivarium(...args, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

export const IS_WINDOWS = process.platform === 'win32';

/** On Windows only the console can send a Ctrl-C. */
export const itWithCtrlC = it.skipIf(IS_WINDOWS);

/** In a process group of its own, like a job in a shell. Windows has none, but there Node's children die with it. */
export function startVivarium(...args) {
  const child = spawn(COMMAND[0], [COMMAND[1], ...args.map(String)], { env, detached: !IS_WINDOWS });
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  let isOver = false;
  const ended = new Promise((done) => child.on('close', (status) => done({ status, stdout }))).finally(() => {
    isOver = true;
  });
  const signalAll = (signal) => (IS_WINDOWS ? child.kill(signal) : process.kill(-child.pid, signal));
  // Waited for, since Windows cannot remove a folder whose files are open.
  onTestFinished(async () => {
    if (!isOver) signalAll('SIGKILL');
    await ended;
  });
  return { child, ended, signalAll };
}
