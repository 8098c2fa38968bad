import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { constantsOf } from './kernel-constants.ts';

const WORLDS = 'sim/worlds';

async function readSource(name: string, folder: string): Promise<string | null> {
  const path = resolve(folder, name);
  if (!existsSync(path)) return null;
  if (basename(dirname(path)) !== 'kernel') return constantsOf(path);
  return readFileSync(path, 'utf8').replace(/^\/\/ @inline\r?$/gm, '@inline');
}

/** Compiles each world's `kernel/` folder from AssemblyScript to NAME.wasm. */
export async function buildKernels(outdir: string): Promise<void> {
  const { default: asc } = await import('assemblyscript/asc');
  for (const world of readdirSync(WORLDS)) {
    const entry = join(WORLDS, world, 'kernel', 'index.ts');
    if (!existsSync(entry)) continue;
    const flags = [
      ...['--outFile', join(outdir, `${world}.wasm`), '-O3', '--noAssert', '--runtime', 'stub'],
      ...['--enable', 'simd,threads', '--importMemory', '--noExportMemory', '--sharedMemory'],
      ...['--initialMemory', '1', '--maximumMemory', '65536'],
    ];
    const { error, stderr } = await asc.main([entry, ...flags], { readFile: readSource });
    if (error) throw new Error(stderr.toString());
  }
}
