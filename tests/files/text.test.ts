import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createWorld } from '../../sim/core/setup.ts';
import { writeCsv } from '../../sim/export/csv.ts';
import { readGenomeFile } from '../../sim/files/genome-file.ts';
import { readSourceFile } from '../../sim/files/source-file.ts';
import { readPattern } from '../../sim/worlds/life/patterns/read.ts';
import { DEFAULTS } from '../genetics/support.ts';
import { scratchFolder } from '../support/worlds.ts';

function genomeIn(bytes) {
  const path = scratchFolder()('a.genome');
  writeFileSync(path, bytes);
  return readGenomeFile(path, DEFAULTS.instructions);
}

const GENES = [20, 30, ...Array(62).fill(0)];

it('leaves the quotes and spaces in the words of a genome file as they are', () => {
  expect(genomeIn('{ "name": "The “Wolf”", "notes": "5\u00a0km \ufffd", "genome": [20, 30,], }')).toMatchObject({
    name: 'The “Wolf”',
    notes: '5\u00a0km \ufffd',
    genome: GENES,
  });
});

it.each([
  [Buffer.from('{ "name": "Käfer", "genome": [20] }', 'latin1'), 'such as Windows-1252'],
  [Buffer.from('20 30', 'utf16le'), 'UTF-16 with no byte order mark'],
  ['{ "genome": [20], "genome": [30] }', '"genome" is given twice'],
  ['{ "genome": [20], "Genome": [30] }', '"genome" is given twice'],
  ['0'.repeat(1_000_001), 'too large for a genome'],
])('refuses a genome by cause, case %#', (bytes, cause) => {
  expect(() => genomeIn(bytes)).toThrow(cause);
});

it.each(['\u2028', '\u2029', '\x85', '\v', '\f'])('ends no comment at %j', (separator) => {
  expect(genomeIn(`# a note${separator}5 6\n20 30`).genome).toEqual(GENES);
  expect(genomeIn(`20 30 # Big${separator}5`)).toMatchObject({ genome: GENES, name: expect.stringMatching(/^Big.5$/) });
  const { box } = readPattern(`!a note${separator}#P 9 9${separator}x = 1\n.O\nOO\n`).cells(2);
  expect(box).toEqual({ x: 0, y: 0, width: 2, height: 2 });
});

it.each([
  [['tick', 'text'], [[1, 'plain']], 'tick,text\n1,plain\n'],
  [['tick', 'text'], [[1, '“Käfer”']], '\ufefftick,text\n1,“Käfer”\n'],
  [['größe'], [[1]].values(), '\ufeffgröße\n1\n'],
])('starts a table with a byte order mark only where it goes beyond ASCII, case %#', (header, rows, text) => {
  const path = scratchFolder()('a.csv');
  writeCsv(path, header, rows);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

it('reads a pattern whose comments are in another encoding, says where that garbles its name, and refuses such cells', () => {
  const path = scratchFolder()('a.rle');
  const populationOf = (text) => {
    writeFileSync(path, Buffer.from(text, 'latin1'));
    const scene = readSourceFile(path);
    return [createWorld(scene, {}, 1).stats().population, scene.notices];
  };
  expect(populationOf('#C 3×1\nx = 3, y = 1\n3o!')).toEqual([3, []]);
  expect(populationOf('#N Käfer\nx = 3, y = 1\n3o!')).toEqual([3, [expect.stringContaining('not in UTF-8')]]);
  expect(() => populationOf('x = 3, y = 1\noäo!')).toThrow(/line 2/i);
});
