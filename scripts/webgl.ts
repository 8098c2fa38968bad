// An Electron that has WebGL, for the tests. The one from conda-forge comes without ANGLE.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { renameWithRetry } from '../sim/files/rename.ts';
import type { Electron } from '../sim/runtime/electron.ts';
import { aptGet, ensureLibraries } from '../sim/runtime/system-packages.ts';

/** Debian's Chromium of this version has an ANGLE that fits Electron 41. */
const ANGLE_CARRIER = 'chromium-common=150.*';
const ANGLE_FILES: readonly string[] = [
  'libEGL.so',
  'libGLESv2.so',
  'libvk_swiftshader.so',
  'libvulkan.so.1',
  'vk_swiftshader_icd.json',
];

function graftAngle(from: string, to: string): void {
  const work = mkdtempSync(resolve('.cache/angle-'));
  try {
    aptGet(['download', ANGLE_CARRIER], work);
    execFileSync('dpkg', ['-x', readdirSync(work)[0], 'angle'], { cwd: work });
    const copy = join(work, 'electron');
    cpSync(from, copy, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !/\/lib(EGL|GLES|vulkan)/.test(path),
    });
    for (const name of ANGLE_FILES) cpSync(join(work, 'angle/usr/lib/chromium', name), join(copy, name));
    renameWithRetry(copy, to);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** Returns its executable, or undefined if no such Electron is available. */
export function electronWithWebgl({ dist, executable, origin }: Electron): string | undefined {
  if (origin !== 'conda-forge') return executable;
  const grafted = resolve('.cache/electron-webgl');
  try {
    if (!existsSync(grafted)) graftAngle(dist, grafted);
    ensureLibraries(join(grafted, 'libGLESv2.so'), ['libxnvctrl0']);
    return join(grafted, 'electron');
  } catch (error) {
    console.error(`The WebGL test will be skipped, since no ANGLE could be had. ${(error as Error).message}`);
    return undefined;
  }
}
