import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { unknownName } from '../../sim/core/errors.ts';
import { BOTS_PARAMS } from '../../sim/worlds/bots/params.ts';
import { vivarium } from '../support/cli.ts';
import { scratchFolder } from '../support/worlds.ts';

const CONTROLS = /[^\P{Cc}\n]|[\u2028\u202e]/u;
/** The one-byte form of an escape, and a turn of direction: Windows allows both in a file's name. */
const IN_A_PATH = 'a\x9b2J\u202eb';
const NAME = `\x1b[2J\x07\r\u2028${IN_A_PATH}`;

it('lets no control character of a flag, a path or a file reach the terminal', () => {
  const at = scratchFolder();
  writeFileSync(at('a.genome'), JSON.stringify({ name: NAME, notes: `${NAME}\u20285 6`, genome: [20] }));
  for (const [status, ...args] of [
    [2, 'run', 'bots', `--${NAME}`],
    [2, 'info', at(NAME)],
    [0, 'run', 'life', '--size', '16x16', '--ticks', 0, '--out', at(`${IN_A_PATH}.vivarium`)],
    [0, 'verify', at(`${IN_A_PATH}.vivarium`)],
    [0, 'explain', at('a.genome')],
  ]) {
    const result = vivarium(...args);
    expect(result.status).toBe(status);
    expect(result.stdout + result.stderr).not.toMatch(CONTROLS);
    if (args[1] !== 'life') expect(result.stdout + result.stderr).toContain('a�2J�b');
  }
});

it('escapes them in JSON, which still reads back the same', () => {
  const at = scratchFolder();
  writeFileSync(at('plan.json'), '{ "world": "life", "size": "16x16", "ticks": 0, "seeds": 1 }');
  const { stdout } = vivarium('sweep', at('plan.json'), '--out', at(IN_A_PATH), '--json');
  expect(stdout).not.toMatch(CONTROLS);
  expect(JSON.parse(stdout).files).toContain(join(at(IN_A_PATH), 'results.csv'));
});

it('has no command that prints past the filter', () => {
  const files = readdirSync('sim/cli', { recursive: true }).filter((name) => name.endsWith('.ts'));
  const printing = files.filter((name) => readFileSync(join('sim/cli', name), 'utf8').includes('console.'));
  // The launcher speaks only before any argument is read.
  expect(printing.filter((name) => name !== 'launcher.ts')).toEqual(['print.ts']);
});

const PARAMETERS = Object.keys(BOTS_PARAMS);

it.each([
  ['k0', PARAMETERS, 'known names is close to it'],
  ['temperature', PARAMETERS, 'known names is close to it'],
  ['z', ['x', 'y', 'age'], 'Choose from x, y, age.'],
  ['id', ['at', 'to'], 'Choose from at, to.'],
  ['size', ['seed', 'tick', 'side'], 'Did you mean side?'],
  ['ot', ['at', 'to'], 'Did you mean to?'],
  ['shdae', PARAMETERS, 'Did you mean shade?'],
  ['rain', PARAMETERS, 'Did you mean foodRain?'],
  ['MUTAT', PARAMETERS, 'Did you mean mutation'],
])('suggests only what is close to %s', (typed, known, hint) => {
  expect(unknownName('name', typed, known).message).toContain(hint);
});
