import { accessSync, constants, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { builtFile } from '../core/built-files.ts';
import { causeOf, InputError } from '../core/errors.ts';
import { FIRST_KIND } from '../worlds/registry.ts';

const NO_DISPLAY = `There is no display for a window. \`vivarium run ${FIRST_KIND.name} --watch\` draws a world in the terminal.`;

function checkReadable(file: string): void {
  try {
    accessSync(file, constants.R_OK);
  } catch (error) {
    throw new InputError(`${file} cannot be opened: ${causeOf(error)}.`);
  }
  if (statSync(file).isDirectory()) throw new InputError(`${file} cannot be opened: it is a folder.`);
}

async function appCommand(words: readonly string[]): Promise<void> {
  const flags = words.filter((word) => word.startsWith('--'));
  // A desktop may name a file by its URL.
  const files = words
    .filter((word) => !flags.includes(word))
    .map((word) => (word.startsWith('file:///') ? fileURLToPath(word) : word));
  if (files.length > 1) throw new InputError(`The app opens one file at a time, not ${files.length}.`);
  files.forEach(checkReadable);
  const { hasDisplay, openWindow } = await import('../runtime/window.ts');
  if (!hasDisplay()) throw new Error(NO_DISPLAY);
  const { status, lackedDisplay } = await openWindow(builtFile('..'), [
    ...flags,
    ...files.map((file) => resolve(file)),
  ]);
  if (lackedDisplay) throw new Error(NO_DISPLAY);
  if (status !== 0) throw new Error('The app ended with a fault.');
}

export function addApp(vivarium: Command): void {
  vivarium
    .command('app')
    .description('open the window')
    .usage('[file] [-- flags]')
    .argument('[file]', 'a world file, scene, pattern or exported picture; without one, the last run goes on')
    .argument('[flags...]', 'for Electron, such as --disable-gpu')
    .action((_file, _flags, _options, command: Command) => appCommand(command.args));
}
