import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { findElectron } from '../sim/runtime/electron.ts';
import { runOnNewNode } from '../sim/runtime/hand-over.ts';
import { sandboxFault, sandboxFlags } from '../sim/runtime/sandbox.ts';
import buildAll from './build.ts';
import { withDisplay } from './display.ts';
import { electronWithWebgl } from './webgl.ts';

/** For the many processes and threads that load the same code. Each build adds to it, so a full run empties it. */
const COMPILE_CACHE = resolve('.cache', 'compiled');

/** Electron starts its sandbox even to print its version, and needs no display for that. */
function probeSandbox(executable: string): string | null {
  if (process.platform !== 'linux') return null;
  const { stderr } = spawnSync(executable, [...sandboxFlags(), '--version'], { encoding: 'utf8' });
  return sandboxFault(executable, stderr);
}

const runVitest = (args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<number> =>
  runOnNewNode(process.cwd(), ['node_modules/vitest/vitest.mjs', 'run', ...args], {
    NODE_COMPILE_CACHE: COMPILE_CACHE,
    ...env,
  });

/** Arguments go to vitest, as in `npm test -- history`. After `--quick`, only the group `unit` runs. */
export default async function test(args: string[]): Promise<number> {
  await buildAll();
  if (args[0] === '--quick') return runVitest(['--project', 'unit', ...args.slice(1)]);
  if (args.length === 0) rmSync(COMPILE_CACHE, { recursive: true, force: true });
  const electron = await findElectron(process.cwd());
  const settings = {
    TEST_NODE: process.execPath,
    TEST_ELECTRON: electron.executable,
    TEST_ELECTRON_WEBGL: electronWithWebgl(electron),
  };
  const vitest = (flags: readonly string[], env: NodeJS.ProcessEnv): Promise<number> =>
    runVitest([...flags, ...args], { ...settings, ...env });
  const fault = probeSandbox(electron.executable);
  if (fault === null) return withDisplay((display) => vitest([], display));
  const notice = `The tests of the window, in tests/e2e, are left out. ${fault}`;
  console.error(notice);
  const status = await vitest(['--exclude', 'tests/e2e/**'], { TEST_WITHOUT_WINDOW: '1' });
  console.error(notice);
  return status;
}
