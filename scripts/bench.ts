import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { findElectron } from '../sim/runtime/electron.ts';
import { runOnNewNode } from '../sim/runtime/hand-over.ts';
import buildAll, { DIST, FOR_NODE } from './build.ts';
import { withDisplay } from './display.ts';

/** Arguments name the benchmarks to run. */
export default async function bench(args: string[]): Promise<number> {
  await buildAll();
  const outdir = join('.cache', 'bench');
  await build({
    ...FOR_NODE,
    entryPoints: ['bench/main.ts'],
    outdir,
    external: [...(FOR_NODE.external ?? []), 'playwright-core', 'esbuild'],
  });
  const { executable } = await findElectron(process.cwd());
  const env = { VIVARIUM_BUILD_DIR: resolve(DIST), TEST_NODE: process.execPath, TEST_ELECTRON: executable };
  return withDisplay((display) =>
    runOnNewNode(process.cwd(), [join(outdir, 'main.js'), ...args], { ...env, ...display }),
  );
}
