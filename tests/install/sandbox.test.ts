// The real Electron, for a user who is not root. `--disable-namespace-sandbox` stands in for AppArmor's refusal.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { sandboxFault } from '../../sim/runtime/sandbox.ts';
import { isRoot } from '../../sim/runtime/system-packages.ts';
import { scratchFolder } from '../support/worlds.ts';

const NOBODY = 65534;

describe.runIf(process.platform === 'linux')('where user namespaces are refused', () => {
  it('`vivarium app` names the cause, and a step after which the sandbox starts', ({ skip }) => {
    const at = scratchFolder();
    chmodSync(at(), 0o755);
    mkdirSync(at('home'));
    chmodSync(at('home'), 0o777);
    for (const name of ['dist', 'package.json', 'node_modules/better-sqlite3'])
      cpSync(name, at(name), { recursive: true });
    const dist = at("user's-electron");
    cpSync(dirname(process.env.TEST_ELECTRON), dist, { recursive: true, verbatimSymlinks: true });
    chmodSync(`${dist}/chrome-sandbox`, 0o755);
    // No such display exists, so a start that gets past the sandbox ends there.
    const env = { PATH: process.env.PATH, HOME: at('home'), DISPLAY: ':4999', ELECTRON_OVERRIDE_DIST_PATH: dist };
    const start = () =>
      spawnSync(`${dist}/electron`, [at('dist/vivarium.js'), 'app', '--', '--disable-namespace-sandbox'], {
        cwd: at('home'),
        env: { ...env, ELECTRON_RUN_AS_NODE: '1' },
        encoding: 'utf8',
        ...(isRoot() && { uid: NOBODY, gid: NOBODY }),
      });

    const { status, stderr } = start();
    expect([status, stderr]).toEqual([1, expect.stringMatching(/vivarium: .*sandbox.*AppArmor/)]);
    expect(stderr).not.toMatch(/no-sandbox|display/);
    const [step] = stderr.match(/sudo chown root .* && sudo chmod 4755 .*/);

    skip(!isRoot(), 'the message is right, but only root can take the step');
    // A container or a mount may forbid programs to take their owner's rights.
    cpSync('/usr/bin/id', at('id'));
    chmodSync(at('id'), 0o4755);
    skip(String(spawnSync(at('id'), ['-u'], { uid: NOBODY }).stdout).trim() !== '0', 'set-user-ID has no effect here');
    expect(spawnSync('sh', ['-c', step.replaceAll('sudo ', '')]).status).toBe(0);
    expect(start().stderr).toContain('vivarium: There is no display');
  });

  it('offers no step that cannot work', () => {
    const complaint = 'FATAL: The SUID sandbox helper binary was found, but is not configured correctly.';
    expect(sandboxFault('/home/a b/electron', complaint)).toMatch(/path with a space[^\n]*$/);
    vi.stubEnv('APPIMAGE', '/home/a/vivarium.AppImage');
    expect(sandboxFault('/tmp/.mount_1/vivarium-app', complaint)).toMatch(/Install the \.deb[^\n]*$/);
    vi.unstubAllEnvs();
  });
});
