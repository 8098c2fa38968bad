// The trial's user, who has a home and a display, and nothing else of our environment.
import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { shellWord } from '../../sim/core/shell.ts';
import { userEnv } from '../support/cli.ts';

const { TRIAL_USER, TRIAL_FOLDER, TEST_NODE } = process.env;
const [, , uid, gid, , home] = execFileSync('getent', ['passwd', TRIAL_USER], { encoding: 'utf8' }).split(':');

export const USER = { uid: Number(uid), gid: Number(gid), home };
export const inTrial = (...names) => join(TRIAL_FOLDER, ...names);

const KEPT =
  /^(DISPLAY|ELECTRON_MIRROR|electron_use_remote_checksums|NODE_EXTRA_CA_CERTS|https?_proxy|no_proxy|npm_config_(registry|nodedir))$/i;
const env = {
  ...Object.fromEntries(Object.entries(userEnv).filter(([name]) => KEPT.test(name))),
  HOME: home,
  LANG: 'C.UTF-8',
  PATH: [join(home, '.local/bin'), inTrial('system/bin'), '/usr/bin', '/bin', dirname(TEST_NODE)].join(':'),
};
const options = { env, cwd: home, uid: USER.uid, gid: USER.gid };

const run = (how, [program, ...args]) =>
  execFileSync(program, args.map(String), { encoding: 'utf8', stdio: 'pipe', ...how }).trim();

export const asRoot = (...words) => run({ env: userEnv }, words);
export const asUser = (...words) => run(options, words);
export const startAsUser = (program, ...args) => spawn(program, args, { ...options, stdio: 'ignore' });

/** Returns its id. */
export const untilWindow = (title) =>
  asUser('timeout', 120, 'xdotool', 'search', '--sync', '--limit', 1, '--name', title);

/** `vivarium app`, as a program that Playwright can start. */
export function appAsUser() {
  const variables = Object.entries(env).map(([name, value]) => shellWord(`${name}=${value}`));
  const script = [
    '#!/bin/sh',
    // The tests turn the sandbox off for root, but the user has it.
    'for word; do shift; [ "$word" = --no-sandbox ] || set -- "$@" "$word"; done',
    `cd ${shellWord(home)}`,
    `exec setpriv --reuid ${uid} --regid ${gid} --clear-groups env -i ${variables.join(' ')} vivarium app -- "$@"`,
  ];
  writeFileSync(inTrial('app'), script.join('\n'), { mode: 0o755 });
  return { program: inTrial('app'), first: [] };
}
