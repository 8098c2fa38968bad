// Compiles each world's `kernel/` folder from AssemblyScript to NAME.wasm. That is most of a build's time, so a kernel
// whose sources have not changed comes from a cache.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { devDependencies } from '../package.json';
import { constantsOf } from './kernel-constants.ts';

const WORLDS = 'sim/worlds';
const CACHE = join('.cache', 'kernels');
const FLAGS: readonly string[] = [
  ...['--outFile', 'kernel.wasm', '-O3', '--noAssert', '--runtime', 'stub'],
  ...['--enable', 'simd,threads', '--importMemory', '--noExportMemory', '--sharedMemory'],
  ...['--initialMemory', '1', '--maximumMemory', '65536'],
];

/** By absolute path. */
type Sources = Map<string, string>;

/** Adds a file and all that it imports. */
async function gather(path: string, sources: Sources): Promise<Sources> {
  if (sources.has(path)) return sources;
  const text =
    basename(dirname(path)) === 'kernel'
      ? readFileSync(path, 'utf8').replace(/^\/\/ @inline\r?$/gm, '@inline')
      : await constantsOf(path);
  sources.set(path, text);
  for (const [, imported] of text.matchAll(/ from '(\.[^']*)'/g)) {
    await gather(resolve(dirname(path), `${imported}.ts`), sources);
  }
  return sources;
}

async function compile(entry: string, sources: Sources): Promise<Uint8Array> {
  // The compiler is itself WebAssembly, and V8 would spend longer on optimising it than that saves.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  const { default: asc } = await import('assemblyscript/asc');
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main([entry, ...FLAGS], {
    readFile: (name, folder) => sources.get(resolve(folder, name)) ?? null,
    writeFile: (_, contents) => {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error) throw new Error(stderr.toString());
  return binary;
}

async function kernelOf(world: string, entry: string): Promise<Uint8Array> {
  const sources = await gather(resolve(entry), new Map());
  const inputs = JSON.stringify([devDependencies.assemblyscript, FLAGS, ...sources.values()]);
  const hash = createHash('sha256').update(inputs).digest();
  // The hash is written last, so that a truncated file is not taken for a complete one.
  const cached = join(CACHE, world);
  const found = existsSync(cached) ? readFileSync(cached) : Buffer.of();
  if (found.subarray(-hash.length).equals(hash)) return found.subarray(0, -hash.length);
  const binary = await compile(entry, sources);
  writeFileSync(cached, Buffer.concat([binary, hash]));
  return binary;
}

export async function buildKernels(outdir: string): Promise<void> {
  for (const folder of [outdir, CACHE]) mkdirSync(folder, { recursive: true });
  for (const world of readdirSync(WORLDS)) {
    const entry = join(WORLDS, world, 'kernel', 'index.ts');
    if (existsSync(entry)) writeFileSync(join(outdir, `${world}.wasm`), await kernelOf(world, entry));
  }
}
