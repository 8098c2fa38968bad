import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readSourceText } from '../../sim/files/source-file.ts';
import { scratchFolder } from '../support/worlds.ts';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
const glider = strToU8(GLIDER);
const notes = strToU8('Notes');
const zipOf = (files, level = 6) => Buffer.from(zipSync(files, { level }));

function textOf(bytes) {
  const path = scratchFolder()('download');
  writeFileSync(path, bytes);
  return readSourceText(path);
}

function patched(bytes, place, number) {
  bytes.writeUInt32LE(number, place(bytes));
  return bytes;
}

const statedSize = (zip) => zip.indexOf('PK\x01\x02') + 24;

it.each([
  ['a gzip', gzipSync(glider)],
  [
    'a zip with notes, and what macOS adds',
    zipOf({ 'a/': {}, 'a/G.RLE': glider, 'a/read.txt': notes, '__MACOSX/a/._G.RLE': notes }),
  ],
  ['a gzip in a zip', zipOf({ 'g.rle.gz': gzipSync(glider) })],
  ['a zip with one text file', zipOf({ 'g.txt': glider }, 0)],
])('reads %s, whatever it is called', (_, bytes) => {
  expect(textOf(bytes)).toBe(GLIDER);
});

it.each([
  ['2 patterns: "a.rle", "b.cells"', zipOf({ 'a.rle': glider, 'b.cells': glider })],
  ['no pattern, only "make.lua"', zipOf({ 'make.lua': notes })],
  ['it is empty', zipOf({})],
  ['damaged or cut short', zipOf({ 'a.rle': glider }).subarray(0, 70)],
  ['damaged or cut short', gzipSync(glider).subarray(0, 30)],
  ['damaged', patched(zipOf({ 'a.rle': glider }, 0), (zip) => zip.indexOf('2bo$'), 0x6f6f6f6f)],
  ['damaged', patched(zipOf({ 'a.rle': glider }), statedSize, 18)],
  ['limit of 500 MB', patched(zipOf({ 'a.rle': glider }, 0), statedSize, 500_000_001)],
  ['limit of 500 MB', patched(gzipSync(Buffer.alloc(600_000), { level: 0 }), ({ length }) => length - 4, 500_000_001)],
])('refuses an archive, and says: %s', (cause, bytes) => {
  expect(() => textOf(bytes)).toThrow(cause);
});
