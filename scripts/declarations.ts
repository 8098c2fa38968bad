import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Writes index.d.ts, the types of the package's entry. The type checker runs separately, so this checks nothing. */
export async function buildDeclarations(outdir: string): Promise<void> {
  const flags = [
    '--ignoreConfig',
    '--noCheck',
    '--noResolve',
    '--declaration',
    '--emitDeclarationOnly',
    '--stripInternal',
  ];
  await promisify(execFile)(process.execPath, [
    'node_modules/typescript/bin/tsc',
    ...flags,
    '--outDir',
    outdir,
    'sim/index.ts',
  ]);
}
