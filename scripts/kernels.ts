import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const WORLDS = 'sim/worlds';

function readSource(name: string, folder: string): string | null {
  const path = resolve(folder, name);
  return existsSync(path) ? readFileSync(path, 'utf8').replace(/^\/\/ @inline\r?$/gm, '@inline') : null;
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
