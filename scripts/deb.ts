// Wraps electron-builder's unpacked app as a .deb. Its own deb target needs a helper from GitHub.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { author, description, version } from '../package.json';
import { ELECTRON_PACKAGES } from '../sim/runtime/system-packages.ts';

/** The last two maintain the databases of file associations, which a double click on a world file needs. */
export const DEB_DEPENDS: readonly string[] = [...ELECTRON_PACKAGES, 'desktop-file-utils', 'shared-mime-info'];

const output = (program: string, ...args: string[]): string => execFileSync(program, args, { encoding: 'utf8' }).trim();

/** Returns the package's path. */
export function buildDeb(unpackedApp: string, folder: string, gzipLevel: number): string {
  const root = join(folder, 'deb-root');
  rmSync(root, { recursive: true, force: true });
  cpSync('packaging/deb', root, { recursive: true });
  cpSync(unpackedApp, join(root, 'opt/Vivarium'), { recursive: true, verbatimSymlinks: true });
  cpSync('assets/icon.png', join(root, 'usr/share/icons/hicolor/512x512/apps/vivarium.png'));
  cpSync('assets/icon.svg', join(root, 'usr/share/icons/hicolor/scalable/apps/vivarium.svg'));
  cpSync('LICENSE', join(root, 'usr/share/doc/vivarium/copyright'));

  const architecture = output('dpkg', '--print-architecture');
  const control = {
    Package: 'vivarium',
    Version: version,
    Architecture: architecture,
    Maintainer: author,
    'Installed-Size': Number.parseInt(output('du', '-sk', root), 10),
    Depends: DEB_DEPENDS.join(', '),
    Section: 'science',
    Priority: 'optional',
    Description: description,
  };
  mkdirSync(join(root, 'DEBIAN'));
  writeFileSync(
    join(root, 'DEBIAN/control'),
    Object.entries(control)
      .map(([field, value]) => `${field}: ${value}\n`)
      .join(''),
  );
  output('chmod', '-R', 'u=rwX,go=rX', root);
  // Chromium's sandbox falls back on this helper where user namespaces are off.
  chmodSync(join(root, 'opt/Vivarium/chrome-sandbox'), 0o4755);

  const deb = join(folder, `vivarium_${version}_${architecture}.deb`);
  output('dpkg-deb', '--root-owner-group', '-Zgzip', `-z${gzipLevel}`, '--build', root, deb);
  rmSync(root, { recursive: true });
  return deb;
}
