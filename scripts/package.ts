import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Configuration } from 'electron-builder';
import { findElectron } from '../sim/runtime/electron.ts';
import { hasProgram } from '../sim/runtime/system-packages.ts';
import buildAll from './build.ts';
import { buildDeb } from './deb.ts';

/** Makes this system's installer, in the folder that is given or else in release/. */
export default async function makePackage([folder = 'release']: string[]): Promise<undefined> {
  await buildAll();
  const { dist } = await findElectron(process.cwd());
  let unpackedApp = '';
  const config: Configuration = {
    extends: 'electron-builder.yml',
    electronDist: dist,
    electronVersion: readFileSync(join(dist, 'version'), 'utf8').trim().replace(/^v/, ''),
    directories: { output: folder },
    afterPack: ({ appOutDir }) => {
      unpackedApp = appOutDir;
    },
  };
  const isDebian = process.platform === 'linux' && hasProgram('dpkg-deb');
  const made = await build({ config, dir: isDebian, publish: 'never' });
  console.log(`Made ${isDebian ? buildDeb(unpackedApp, folder) : made.join(', ')}`);
}
