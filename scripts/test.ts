import { findElectron } from '../sim/runtime/electron.ts';
import { runOnNewNode } from '../sim/runtime/hand-over.ts';
import buildAll from './build.ts';
import { withDisplay } from './display.ts';
import { electronWithWebgl } from './webgl.ts';

/** Arguments go to vitest, as in `npm test -- history`. */
export default async function test(args: string[]): Promise<number> {
  await buildAll();
  const electron = await findElectron(process.cwd());
  const programs = {
    TEST_NODE: process.execPath,
    TEST_ELECTRON: electron.executable,
    TEST_ELECTRON_WEBGL: electronWithWebgl(electron),
  };
  return withDisplay((display) =>
    runOnNewNode(process.cwd(), ['node_modules/vitest/vitest.mjs', 'run', ...args], { ...programs, ...display }),
  );
}
