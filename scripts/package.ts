import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Configuration, Platform } from 'electron-builder';
import { knownName } from '../sim/core/errors.ts';
import { type Electron, findElectron } from '../sim/runtime/electron.ts';
import { ensureProgram, hasProgram, programPath } from '../sim/runtime/system-packages.ts';
import buildAll from './build.ts';
import { buildDeb, DEB_DEPENDS } from './deb.ts';

const TARGETS: Readonly<Record<string, readonly string[]>> = {
  linux: ['deb', 'tar.gz', 'AppImage'],
  win32: ['nsis'],
  darwin: ['dmg'],
};
const GZIP_LEVELS = { fast: 1, usual: 6 } as const;

function chooseTargets(only: readonly string[] | undefined, reachesGitHub: boolean): readonly string[] {
  const all = TARGETS[process.platform];
  if (only) return only.map((name) => knownName('kind of package for this system', name, all));
  if (reachesGitHub || !all.includes('AppImage')) return all;
  console.error('The AppImage is left out, since its runtime comes from GitHub. `--only AppImage` tries it anyway.');
  return all.filter((target) => target !== 'AppImage');
}

/** Removes what electron-builder removes from an Electron that it downloaded, and the dead link in conda-forge's. */
function tidyElectron(folder: string): void {
  const deadLinks = readdirSync(folder).filter((name) => !existsSync(join(folder, name)));
  for (const name of ['resources/default_app.asar', 'version', ...deadLinks]) {
    rmSync(join(folder, name), { force: true });
  }
}

const buildingOn = ({ dist }: Electron): Configuration => ({
  electronDist: dist,
  electronVersion: readFileSync(join(dist, 'version'), 'utf8').trim().replace(/^v/, ''),
  afterExtract: ({ appOutDir }) => tidyElectron(appOutDir),
});

/** `npm run package -- [FOLDER] [--only KIND]… [--fast]` makes this system's installers. */
export default async function makePackage(args: string[]): Promise<undefined> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { only: { type: 'string', multiple: true }, fast: { type: 'boolean' } },
  });
  const [folder = 'release'] = positionals;
  const electron = await findElectron(process.cwd());
  const isOfficial = electron.origin === 'the official download';
  const targets = chooseTargets(values.only, isOfficial);
  const level = GZIP_LEVELS[values.fast ? 'fast' : 'usual'];
  await buildAll();

  if (targets.includes('tar.gz')) {
    // electron-builder's default, level 9, takes many times as long for little gain.
    process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= String(level);
    if (!isOfficial && !process.env.ELECTRON_BUILDER_7ZIP_PATH) {
      ensureProgram('7zz', ['7zip']);
      process.env.ELECTRON_BUILDER_7ZIP_PATH = programPath('7zz');
    }
  }
  const wrapsDeb = targets.includes('deb') && hasProgram('dpkg-deb');
  const left = targets.filter((target) => !(wrapsDeb && target === 'deb'));
  let unpackedApp = '';
  const made = await build({
    targets: Platform.current().createTarget(left.length > 0 ? left : 'dir'),
    publish: 'never',
    config: {
      extends: 'electron-builder.yml',
      ...(isOfficial ? {} : buildingOn(electron)),
      deb: { depends: [...DEB_DEPENDS] },
      directories: { output: folder },
      afterPack: ({ appOutDir }) => {
        unpackedApp = appOutDir;
      },
    },
  });
  if (wrapsDeb) made.push(buildDeb(unpackedApp, folder, level));
  for (const path of made) console.log(`Made ${path}`);
}
