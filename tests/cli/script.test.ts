import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, it } from 'vitest';
import { shellWord } from '../../sim/core/shell.ts';
import { COMMAND, IS_WINDOWS, userEnv, vivarium } from '../support/cli.ts';
import { STUDY } from '../support/manual.ts';
import { scratchFolder } from '../support/worlds.ts';

const PYTHON = ['python3', 'python'].find((name) => spawnSync(name, ['-c', 'f"{1}"']).status === 0);

function scriptFile(name, code) {
  const path = scratchFolder()(name);
  writeFileSync(path, code);
  return path;
}

it('runs the manual’s study as printed, in a folder with nothing else', () => {
  const at = scratchFolder();
  writeFileSync(at('hunters.mjs'), STUDY.js);
  const options = { cwd: at(), env: userEnv, encoding: 'utf8' };
  const ran = spawnSync(COMMAND[0], [COMMAND[1], 'script', 'hunters.mjs'], options);
  expect(ran).toMatchObject({ status: 0, stderr: '', stdout: `${STUDY.printed}\n` });
});

it('serves the manual’s study in Python, as printed', ({ skip }) => {
  skip(!PYTHON, 'there is no Python 3');
  const at = scratchFolder();
  const words = [process.execPath, COMMAND[1]];
  if (IS_WINDOWS) writeFileSync(at('vivarium.cmd'), `@"${words.join('" "')}" %*`);
  else writeFileSync(at('vivarium'), `#!/bin/sh\nexec ${words.map(shellWord).join(' ')} "$@"`, { mode: 0o755 });
  writeFileSync(at('hunters.py'), STUDY.python);
  const env = { ...userEnv, ELECTRON_RUN_AS_NODE: '1', PATH: at() + delimiter + process.env.PATH };
  const { status, stdout, stderr } = spawnSync(PYTHON, [at('hunters.py')], { env, encoding: 'utf8' });
  expect([status, stderr, stdout.replaceAll('\r', '')]).toEqual([0, '', `${STUDY.printed}\n`]);
});

it('hands a script its arguments and its exit status, and clears up after it', () => {
  const temporary = scratchFolder()();
  const path = scriptFile(
    'a study.js',
    `\ufeffimport { open } from 'vivarium';\r
     process.env.TMPDIR = process.env.TEMP = ${JSON.stringify(temporary)};\r
     await open('life', { size: '8x8' });\r
     const { readdirSync } = await import('node:fs');\r
     console.log(readdirSync(process.env.TEMP).length, ...process.argv.slice(2));\r
     process.exitCode = 7;`,
  );
  expect(vivarium('script', path, '--help', '-V', 'x')).toMatchObject({ status: 7, stdout: '1 --help -V x\n' });
  expect(readdirSync(temporary)).toEqual([]);
});

it.each([
  [`import { open } from 'vivarium';\nawait open('bots', { params: { sunTpo: 1 } });`, 2, 'Did you mean sunTop?'],
  ['const a = 1;\nconst = 2;', 2, 'SyntaxError'],
  ['\nsetTimeout(() => null.x);', 1, 'TypeError'],
])('names the line of a mistake, with no stack: %j', (code, status, cause) => {
  const ran = vivarium('script', scriptFile('bad.mjs', code));
  expect(ran).toMatchObject({ status, stderr: expect.stringMatching(/^vivarium: .*bad\.mjs, line 2: .*\n$/) });
  expect(ran.stderr).toContain(cause);
});
