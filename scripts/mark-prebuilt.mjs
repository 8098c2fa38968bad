// @ts-check
// better-sqlite3 brings its binaries, and says so with `"gypfile": false`. npm reads that field from the lock file, yet
// drops it whenever it writes one, and npm 10 then runs node-gyp, which needs Python and a compiler. So npm calls this
// script after each install, to put the field back.
import { readFileSync, writeFileSync } from 'node:fs';

const LOCK_FILE = 'package-lock.json';

/** @type {{ packages: Record<string, { gypfile?: boolean }> }} */
const lock = JSON.parse(readFileSync(LOCK_FILE, 'utf8'));
const sqlite = lock.packages['node_modules/better-sqlite3'];
if (sqlite.gypfile !== false) {
  sqlite.gypfile = false;
  writeFileSync(LOCK_FILE, `${JSON.stringify(lock, null, 2)}\n`);
}
