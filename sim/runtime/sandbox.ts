// Chromium's sandbox on Linux needs either user namespaces or a helper that belongs to root.
import { dirname, join } from 'node:path';
import { shellWord } from '../core/shell.ts';
import { isRoot } from './system-packages.ts';

/** Chromium's messages when its sandbox helper lacks its rights, is missing, or has a space in its path. */
const COMPLAINTS = /SUID sandbox helper|setuid sandbox is not running as root|No usable sandbox|failed to execvp/;

const CAUSE =
  "Chromium's sandbox cannot start, because this system restricts user namespaces, as AppArmor does on Ubuntu 24.04.";

/** Chromium refuses to start its sandbox as root. For anyone else it stays on. */
export const sandboxFlags = (): string[] => (isRoot() ? ['--no-sandbox'] : []);

function remedy(executable: string): string {
  const helper = join(dirname(executable), 'chrome-sandbox');
  if (process.env.APPIMAGE) return "An AppImage cannot hold the sandbox's helper. Install the .deb, which has it.";
  if (helper.includes(' ')) {
    return `Its helper, ${helper}, cannot run from a path with a space. Move it to a path with none, or install the .deb.`;
  }
  const word = shellWord(helper);
  return `This step, taken once, keeps the sandbox on:\n  sudo chown root ${word} && sudo chmod 4755 ${word}`;
}

/** The cause and the remedy, if `stderr` shows that this Electron could not start its sandbox. */
export const sandboxFault = (executable: string, stderr: string): string | null =>
  COMPLAINTS.test(stderr) ? `${CAUSE}\n${remedy(executable)}` : null;
