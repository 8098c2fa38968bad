import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';

/** A small disk of the test's own, mounted at `folder`. */
export function smallDisk(folder, megabytes, skip) {
  mkdirSync(folder, { recursive: true });
  const mount = (...args) => spawnSync('mount', [...args, folder]).status;
  skip(
    process.platform !== 'linux' || mount('-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs') !== 0,
    'no tmpfs could be mounted',
  );
  onTestFinished(() => void spawnSync('umount', ['--lazy', folder]));
  const filler = join(folder, 'filler');
  return {
    fill: () => expect(() => writeFileSync(filler, Buffer.alloc(megabytes << 20), { flag: 'a' })).toThrow('ENOSPC'),
    free: () => rmSync(filler),
    remount: (mode) => expect(mount('-o', `remount,${mode}`)).toBe(0),
  };
}

/** Makes `folder` a build in which one worker runs `prelude` first. */
export function buildWith(folder, worker, prelude) {
  mkdirSync(folder);
  const script = `${worker}-worker.js`;
  for (const name of readdirSync('dist').filter((each) => each.endsWith('.wasm')))
    copyFileSync(resolve('dist', name), join(folder, name));
  writeFileSync(join(folder, script), `${prelude}; import(${JSON.stringify(pathToFileURL(resolve('dist', script)))});`);
  return folder;
}
