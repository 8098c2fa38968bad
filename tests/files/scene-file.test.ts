import { mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { InputError } from '../../sim/core/errors.ts';
import { createWorld } from '../../sim/core/setup.ts';
import { writeText } from '../../sim/files/replace.ts';
import { readSourceFile } from '../../sim/files/source-file.ts';
import { scratchFolder } from '../support/worlds.ts';

const CLEAN = `{
  "world": "bots", "seed": 1, "width": 9, "height": 9,
  "params": { "mutationRate": 0.5, "edges": "box" },
  "bots": [{ "x": 4, "y": 4, "energy": 50, "genome": [20, 30] }]
}`;

function digestOfFile(bytes) {
  const path = scratchFolder()('scene.json');
  writeFileSync(path, bytes);
  return digestOf(createWorld(readSourceFile(path), {}, 1));
}

it.each([
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['CRLF and blank lines', `\r\n${CLEAN.replaceAll('\n', '\r\n\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['capitals', CLEAN.toUpperCase()],
  ['comments and a trailing comma', `// mine\n${CLEAN.replace('30]', '30,] /* bask */')}`],
  ['curly quotes and no-break spaces', CLEAN.replace('"world": "bots"', '“world”:\u00a0“bots”')],
  ['a decimal comma in quotes', CLEAN.replace('0.5', '"0,5"')],
])('reads a scene with %s like a clean one', (_, bytes) => {
  expect(digestOfFile(bytes)).toBe(digestOfFile(CLEAN));
});

it.each([
  ['nothing', '', 'the file is empty'],
  ['white space', ' \n', 'empty but for white space'],
  ['a cut', CLEAN.slice(0, 90), 'line 3'],
  ['a cut between values', CLEAN.slice(0, -2), 'the text ends too early'],
  ['a bare decimal comma', CLEAN.replace('0.5', '0,5'), 'line 3, column 33: a number in JSON takes a decimal point'],
  ['a missing comma', CLEAN.replace('9,\n', '9\n'), 'line 3, column 3: comma expected'],
  ['a list', '[]', 'A scene is a JSON object, not a list'],
  ['other JSON', '{"name": "x"}', 'A scene names its world'],
  ['endless brackets', '['.repeat(200_000), 'nested too deeply'],
  ['a cut-off archive', Buffer.from('504b0304140000000800', 'hex'), 'it is damaged or cut short'],
  ['a program', Buffer.from('7f454c46020101000000', 'hex'), 'it has zero bytes, like a binary file'],
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le'), 'UTF-16 with no byte order mark'],
  ['Windows-1252', Buffer.from(`// für mich\n${CLEAN}`, 'latin1'), 'another encoding, such as Windows-1252'],
  ['a key twice', CLEAN.replace('"bots": [', '"bots": [], "bots": ['), 'line 4, column 15: "bots" is given twice'],
  ['a key twice in two cases', CLEAN.replace('"seed": 1', '"seed": 1, "Seed": 2'), '"seed" is given twice'],
  ['a key twice in an entry', CLEAN.replace('"x": 4', '"x": 4, "X": 5'), '"x" is given twice'],
  ['a parameter twice', CLEAN.replace('"edges"', '"MUTATIONRATE": 0, "edges"'), 'mutationRate is given twice'],
  [
    'more walls than cells',
    `{"world":"bots","width":9,"height":9,"walls":[${Array(82).fill('{}')}]}`,
    '81 is the most',
  ],
  ['endless founders', `{"world":"bots","founders":[${Array(100_001).fill('[1,2,3,4,5,6]')}]}`, '100,000 is the most'],
])('refuses %s with the file and the cause', (_, bytes, cause) => {
  for (const expected of [InputError, 'scene.json', cause]) expect(() => digestOfFile(bytes)).toThrow(expected);
});

it('refuses a folder, a missing file and one past the size limit', () => {
  const at = scratchFolder();
  mkdirSync(at('folder.json'));
  writeFileSync(at('huge.json'), CLEAN);
  truncateSync(at('huge.json'), 600_000_000);
  expect(() => readSourceFile(at('folder.json'))).toThrow('it is a folder');
  expect(() => readSourceFile(at('none.json'))).toThrow('no such file');
  expect(() => readSourceFile(at('huge.json'))).toThrow('600 MB, and 500 MB is the most');
});

it('leaves the old file, and nothing else, where a write fails half way', () => {
  const at = scratchFolder();
  writeFileSync(at('old.json'), 'old');
  function* failing() {
    yield 'x'.repeat(3_000_000);
    throw new Error('broken off');
  }
  expect(() => writeText(at('old.json'), failing())).toThrow('broken off');
  expect([readdirSync(at()), readFileSync(at('old.json'), 'utf8')]).toEqual([['old.json'], 'old']);
});
