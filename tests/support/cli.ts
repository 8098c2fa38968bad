import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';

// As a user starts it: with the Node that ran `npm test`, which may have to hand over.
const { ELECTRON_RUN_AS_NODE, VIVARIUM_LAUNCHER_PID, VIVARIUM_BUILD_DIR, ...env } = process.env;
export const userEnv = env;
export const COMMAND = [process.env.TEST_NODE, resolve('dist/vivarium.js')];

export function vivarium(...args) {
  return spawnSync(COMMAND[0], [COMMAND[1], ...args.map(String)], { encoding: 'utf8', env });
}

export function vivariumJson(...args) {
  const { status, stdout, stderr } = vivarium(...args, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** In a process group of its own, like a job in a shell. */
export function startVivarium(...args) {
  const child = spawn(COMMAND[0], [COMMAND[1], ...args.map(String)], { env, detached: true });
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  let isOver = false;
  const ended = new Promise((done) => child.on('close', (status) => done({ status, stdout }))).finally(() => {
    isOver = true;
  });
  const signalAll = (signal) => process.kill(-child.pid, signal);
  onTestFinished(() => isOver || signalAll('SIGKILL'));
  return { child, ended, signalAll };
}
