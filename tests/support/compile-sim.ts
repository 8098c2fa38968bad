// Strips the types from sim/ once for a whole run. load-sim.ts hands the results to Node in each process.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';

export default async function compileSim() {
  // vitest calls this for each group.
  if (process.env.TEST_COMPILED_SIM) return;
  const outdir = mkdtempSync(join(tmpdir(), 'vivarium-sim-'));
  process.env.TEST_COMPILED_SIM = outdir;
  await build({
    entryPoints: ['package.json', ...globSync('sim/**/*.ts', { ignore: ['**/*.d.ts', '**/kernel/**'] })],
    outbase: '.',
    outdir,
    format: 'esm',
    sourcemap: 'external',
    sourcesContent: false,
  });
  return () => rmSync(outdir, { recursive: true, force: true });
}
