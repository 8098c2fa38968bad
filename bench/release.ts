// Release 0.1.0's engine, built from this repository's history, as a yardstick that runs in the same process.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { World } from '../sim/core/world.ts';
import { userEnv } from './support.ts';

const COMMIT = '02c2162';
const FOLDER = resolve('.cache', 'release');
const ENGINE = join(FOLDER, 'dist', 'engine.mjs');

const ENTRY = `
  import { digestOf } from './sim/core/digest.ts';
  import { createWorld } from './sim/core/setup.ts';
  import { kindNamed } from './sim/worlds/registry.ts';
  export { digestOf };
  export const defaultBots = () => createWorld({ kind: kindNamed('bots') }, { seed: 1 }, 1);`;

export interface Release {
  /** With seed 1, on one thread. */
  defaultBots(): Pick<World, 'step' | 'stats'>;
  digestOf(world: Pick<World, 'step' | 'stats'>): string;
}

async function buildRelease(): Promise<void> {
  console.log(`Building ${COMMIT}, once…`);
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('git', ['archive', '--output', join(FOLDER, 'source.tar'), COMMIT]);
  for (const command of ['tar -xf source.tar', 'npm ci --include=dev --ignore-scripts', 'npm run build'])
    execSync(command, { cwd: FOLDER, env: userEnv, stdio: ['ignore', 'ignore', 'inherit'] });
  const { build } = await import('esbuild');
  await build({
    stdin: { contents: ENTRY, resolveDir: FOLDER },
    outfile: ENGINE,
    bundle: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    external: ['better-sqlite3'],
    // It must find its own kernel beside it, and not today's.
    define: { 'process.env.VIVARIUM_BUILD_DIR': 'undefined' },
  });
}

export async function loadRelease(): Promise<Release> {
  if (!existsSync(ENGINE)) await buildRelease();
  return import(pathToFileURL(ENGINE).href);
}
