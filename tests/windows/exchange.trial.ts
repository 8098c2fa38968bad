// Runs on Linux, and holds the Windows build under Wine to the same results.
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, it } from 'vitest';
import { windowsPath } from '../../scripts/wine.ts';
import { shellWord } from '../../sim/core/shell.ts';
import { WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { COMMAND, vivariumJson as onLinux, userEnv, vivarium } from '../support/cli.ts';
import { hashOfFile, scratchFolder } from '../support/worlds.ts';

const { WINDOWS_NODE, WINDOWS_DIST } = process.env;
const PLAN = { world: 'bots', size: '32x32', ticks: 40, seeds: 2, vary: { sunTop: [10, 20] } };
const TICKS = { bots: 100, life: 100, gomoku: 1 };

let at;
beforeEach(() => {
  at = scratchFolder();
});

/** Runs in the scratch folder. Node under Wine cannot write to a Linux pipe. */
function printedOnWindows(...args) {
  const output = openSync(at('output'), 'w');
  const words = [WINDOWS_NODE, windowsPath(join(WINDOWS_DIST, 'vivarium.js')), ...args.map(String)];
  const { status } = spawnSync('wine', words, { cwd: at(), env: userEnv, stdio: ['ignore', output, output] });
  closeSync(output);
  const printed = readFileSync(at('output'), 'utf8');
  expect(status, printed).toBe(0);
  return printed;
}

const onWindows = (...args) => JSON.parse(printedOnWindows(...args, '--json'));

const momentOf = ({ tick, digest }) => ({ tick, digest });

function wholeSweep() {
  writeFileSync(at('plan.json'), JSON.stringify(PLAN));
  onLinux('sweep', at('plan.json'), '--out', at('whole'));
  return readFileSync(at('whole/results.csv'), 'utf8');
}

it('builds the same bytes', () => {
  const hashesIn = (dist) =>
    readdirSync(dist, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => `${name} ${hashOfFile(join(parentPath, name))}`)
      .sort();
  expect(hashesIn(WINDOWS_DIST)).toEqual(hashesIn('dist'));
});

it.each(WORLD_KINDS)('gives $name the same digests, and each system goes on with the other’s file', ({ name }) => {
  const ticks = TICKS[name] ?? 10;
  const fresh = ['run', name, '--seed', 7, '--threads', 2, '--ticks'];
  const halfway = momentOf(onLinux(...fresh, ticks, '--out', at('Линукс.vivarium')));
  expect(momentOf(onWindows(...fresh, ticks, '--out', 'Окна é.vivarium'))).toEqual(halfway);

  const unbroken = momentOf(onLinux(...fresh, 2 * ticks));
  const goOn = (file) => ['run', file, '--ticks', ticks, '--out', file];
  expect(momentOf(onWindows(...goOn('Линукс.vivarium')))).toEqual(unbroken);
  expect(momentOf(onLinux(...goOn(at('Окна é.vivarium'))))).toEqual(unbroken);
  expect(printedOnWindows('verify', 'Окна é.vivarium')).toContain('is sound');
  expect(vivarium('verify', at('Линукс.vivarium')).stdout).toContain('is sound');
});

it('merges a shard from each system, named by a wildcard', () => {
  const whole = wholeSweep();
  onLinux('sweep', at('plan.json'), '--shard', '1/2', '--out', at('shards (x86)/1'));
  onWindows('sweep', 'plan.json', '--shard', '2/2', '--out', 'shards (x86)\\2');
  onWindows('merge', windowsPath(at('shards (x86)/*')), '--out', 'merged');
  expect(readFileSync(at('merged/results.csv'), 'utf8')).toBe(whole);
});

it('writes a Slurm script that works on Linux, wherever its folder is put', () => {
  const whole = wholeSweep();
  onWindows('sweep', 'plan.json', '--slurm', '--tasks', 2, '--out', 'made');
  renameSync(at('made'), at('moved'));
  mkdirSync(at('bin'));
  writeFileSync(at('bin/vivarium'), `#!/bin/sh\nexec ${COMMAND.map(shellWord).join(' ')} "$@"\n`, { mode: 0o755 });
  const env = { ...userEnv, PATH: `${at('bin')}:${userEnv.PATH}` };
  for (const task of ['1', '2']) {
    execFileSync('sh', ['slurm.sh', 'shard'], { cwd: at('moved'), env: { ...env, SLURM_ARRAY_TASK_ID: task } });
  }
  execFileSync('sh', [at('moved/slurm.sh'), 'merge'], { cwd: at(), env });
  expect(readFileSync(at('moved/results.csv'), 'utf8')).toBe(whole);
});
