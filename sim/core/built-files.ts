import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file that the build puts beside the bundles. Tests run the sources, and name that folder in the environment. */
export const builtFile = (name: string): string => join(process.env.VIVARIUM_BUILD_DIR ?? import.meta.dirname, name);

const modules: Record<string, WebAssembly.Module> = {};

/** A world's kernel, compiled once. */
export function kernelModule(world: string): WebAssembly.Module {
  modules[world] ??= new WebAssembly.Module(readFileSync(builtFile(`${world}.wasm`)));
  return modules[world];
}
