// @module-tag slow
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../sim/core/errors.ts';
import { createWorld } from '../../../sim/core/setup.ts';
import { readSourceFile } from '../../../sim/files/source-file.ts';
import { layOutPattern } from '../../../sim/worlds/life/patterns/placing.ts';
import { readPattern } from '../../../sim/worlds/life/patterns/read.ts';
import { stampOf } from '../../../sim/worlds/life/patterns/stamps.ts';
import { patternText } from '../../../sim/worlds/life/patterns/write.ts';
import { fixture, run } from '../../support/worlds.ts';
import { anyRule, anyStates, cellsOf, lifeOf, pictureOf, placesOf, shapeOf, worldOfText } from './support.ts';

const GLIDERS = {
  RLE: '#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n',
  'bare RLE': 'bo$2bo$3o!',
  plaintext: '!Name: Glider\n.O.\n..O\nOOO\n',
  'bare plaintext': '.*\n..*\n***',
  'Life 1.05': '#Life 1.05\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n',
  'Life 1.06': '#Life 1.06\n1 1\n0 -1\n1 0\n-1 1\n0 1\n0 1\n',
  macrocell: '[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.......*$\n*$*$\n$......**$\n4 1 0 3 2\n',
  MCell: '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D A glider\n#L .A$..A$\n#L 3B\n',
  LifeHistory: 'x = 3, y = 3, rule = LifeHistory\nBA$D.C$2AE!',
};

const HABITS = {
  clean: (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  indented: (text) => text.replace(/^/gm, '  '),
  padded: (text) => `\n\n${text.replace(/$/gm, ' \t')}\n\n`,
};

it.each(Object.entries(GLIDERS))('reads %s however it was saved', (_, text) => {
  for (const [habit, apply] of Object.entries(HABITS)) {
    expect(pictureOf(worldOfText(apply(text))), habit).toBe('.O/..O/OOO');
    expect(stampOf(apply(text), 2, 'it').rle, habit).toBe('bo$2bo$3o!');
  }
});

it.each([
  ['x = 3, y = 1\nxAz!', 'OOO'],
  ['x=12,y=1\n1\n2o! and 3o', 'OOOOOOOOOOOO'],
  ['x = 3, y = 3, rule = B3/S23 bo$2bo$3o!', '.O/..O/OOO'],
  ['x = 3, y = 1, rule = B2/S/C256\nApAyO!', 'O25255'],
  ['!\nO\n\nO', 'O//O'],
])('reads %j', (text, picture) => {
  expect(pictureOf(worldOfText(text))).toBe(picture);
});

it.each([
  ['x = 3, y = 3\nbo$\n2b?o$3o!', 'line 3: the character "?"'],
  ['x = 3, y = 3\n\n3о!', 'line 3: the character "о" (U+043E)'],
  ['x = 3, y = 3\nbo$2', 'line 2: the text ends in the middle of a run'],
  ['x = 3, y = 3\n', 'no cells'],
  ['x = 3, y = 1, rule = /2/3\nABC!', 'state 3'],
  ['!Name: it\n.O.\n.X.', 'line 3: the character "X"'],
  ['#Life 1.06\n0 0\n1 q', 'line 3: the character "q"'],
  ['Dear reader,\nthis is a letter!', 'line 1: the character "D"'],
  ['x = 1, y = 1\n99999999999999999999o!', 'size limit'],
  ['x = 1, y = 1\n30000o30000o!', 'size limit'],
  ['x = 1, y = 1\n30000$30000$o!', 'size limit'],
  ['x = 4000000000, y = 1\no!', 'size limit'],
  ['x = 1, y = 1, rule = B3/S23:T99999,9\no!', 'size limit'],
  ['#Life 1.06\n0 0\n2000000000 0', 'line 3: the coordinate 2000000000'],
  ['#Life 1.06\n-30000 0\n30000 0', 'size limit'],
  ['#Life 1.05\n#P 0 99999999\n*', 'size limit'],
  ['x = 3, y = 1, rule = B3/S23:T2,2\n3o!', 'does not fit'],
  ['x = 3, y = 1, rule = B3/S23:T9+1,9+1\n3o!', 'shifted both ways'],
  ['x = 3, y = 1, rule = B3/S23:P0,9\n3o!', 'endless strip'],
  ['x = 3, y = 1, rule = LifeHistory:S9\n3o!', 'a sphere'],
  ['x = 3, y = 1, rule = LifeHistory\nAFA!', 'boundary state'],
  ['[M2] (golly 3.3)\n', 'no cells'],
  ['[M2]\n*$\n4 0 2 0 0\n', 'line 3: 2 is no earlier node'],
  ['[M2]\n*$\n4 0 1', 'line 3: a node'],
  ['[M2]\n#R WireWorld\n1 0 3 0 0\n', 'rule table'],
  [
    `[M2]\n*$\n${Array.from({ length: 30 }, (_, at) => `${at + 4}${` ${at + 1}`.repeat(4)}`).join('\n')}`,
    '8,589,934,585 is past the size limit',
  ],
  ['#MCell 4.20\n#GAME Cyclic CA\n#L A', 'line 2: MCell\'s game "Cyclic CA"'],
  ['#MCell 4.20\n#L A\n#L A?', 'line 3: the character "?"'],
  ['-- A gun.\nlocal g = golly()\n', 'a script'],
])('refuses %j', (text, cause) => {
  expect(() => worldOfText(text)).toThrow(cause);
});

it('says when a pattern may have been cut short', () => {
  expect(readPattern('x = 3, y = 3\nbo$2bo').notices).toEqual([expect.stringContaining('cut short')]);
  expect(readPattern(GLIDERS.RLE).notices).toEqual([]);
});

it('says that the marks of LifeHistory were dropped', () => {
  expect(readPattern(GLIDERS.LifeHistory).notices).toEqual([expect.stringContaining('marks were dropped')]);
});

it('centres a pattern on the grid of its file, or on the one that is asked for', () => {
  const own = worldOfText('x = 3, y = 1, rule = B36/S23:P9,5\n3o!');
  expect(own.setup).toMatchObject({ width: 9, height: 5, params: { rule: 'B36/S23', edges: 'dead' } });
  expect(placesOf(own)[0]).toEqual([3, 2, 1]);
  const asked = worldOfText('3o!', { size: { width: 21, height: 11 } });
  expect([asked.setup.params.edges, placesOf(asked)[0]]).toEqual(['wrap', [9, 5, 1]]);
  expect(worldOfText('3o!').setup.params.edges).toBe('open');
});

it('reads back the RLE that it writes, with the rule and the edges', async () => {
  const side = fc.integer({ min: 1, max: 90 });
  const params = fc.record({ rule: anyRule(anyStates), edges: fc.constantFrom('wrap', 'dead') });
  const survives = fc.property(side, side, params, fc.nat(30), (width, height, params, ticks) => {
    const world = run(lifeOf({ width, height, params }), ticks);
    const text = [...patternText(world.grid)].join('');
    const copy = worldOfText(text);
    expect(copy.setup).toMatchObject({ width, height, params });
    expect(Buffer.compare(cellsOf(copy).states, cellsOf(world).states)).toBe(0);
    expect(text).not.toMatch(/.{71}/);
  });
  await fc.assert(survives, { numRuns: 40 });
});

/** The cells, or the error. Anything but an InputError fails the test. */
function outcomeOf(text) {
  try {
    const { width, height, contents } = layOutPattern(readPattern(text), undefined, {});
    const runs = [];
    contents.runs((...run) => runs.push(run));
    const isOnGrid = ([x, y, length]) => x >= 0 && y >= 0 && length > 0 && x + length <= width && y < height;
    expect(runs.every(isOnGrid)).toBe(true);
    return runs;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^[^\n]{15,400}$/);
    expect(error.message).not.toMatch(/undefined|NaN/);
    return error;
  }
}

const spliced = (text, at, cut, piece) =>
  text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut);

it('gives a pattern or a clear error for any damage', async () => {
  const tokens = [
    ...'bo$!.*O#\n\r\t =,:-+/09xyApé\0',
    '#P ',
    '#R ',
    'rule=',
    ':T',
    '32768',
    '1e9',
    '#Life 1.06\n',
    '#CXRLE Pos=',
  ];
  const piece = fc.oneof(
    fc.array(fc.constantFrom(...tokens)).map((list) => list.join('')),
    fc.string({ unit: 'binary' }),
  );
  const damages = fc.array(fc.tuple(fc.nat(), fc.nat(8), piece), { minLength: 1, maxLength: 3 });
  const holds = fc.property(fc.constantFrom(...Object.values(GLIDERS)), damages, (text, list) => {
    outcomeOf(list.reduce((damaged, damage) => spliced(damaged || ' ', ...damage), text));
  });
  await fc.assert(holds, { numRuns: 2500 });
});

it.each([
  ['x = 3, y = 3\n', 'bo$2bo$\n3o'],
  ['', 'bo$2bo$\n3o'],
  ['!Name: Glider\n', '.O.\n..O\nOOO'],
  ['', '.O.\n..O\nOOO'],
  ['#Life 1.05\n#P 0 0\n', '.*\n..*\n***'],
  ['#Life 1.06\n', '1 1\n0 -1\n1 0'],
  ['', '1 1\n0 -1\n1 0'],
])('names a stray character and its line, wherever it stands in %j + %j', (head, cells) => {
  for (const stray of '?@%é§😀') {
    for (let at = 0; at <= cells.length; at++) {
      const before = head + cells.slice(0, at);
      const text = before + stray + cells.slice(at) + (cells.includes('$') ? '!' : '');
      expect(outcomeOf(text).message, text).toContain(`line ${before.split('\n').length}: the character "${stray}"`);
    }
  }
});

it('ends on very long runs of any one thing', () => {
  for (const head of [
    '',
    'x = 1, y = 1\n',
    'x = 1, y = 1, rule = ',
    '#R ',
    '#Life 1.06\n0',
    '#Life 1.05\n#P ',
    '!\n',
    'bo$',
  ]) {
    for (const unit of [' ', '\n', '1', '0', '1 ', ',', 'b', '#\n', ' #', 'x=', '.', 'a ']) {
      outcomeOf(`${head}${unit.repeat(200_000)}?`);
    }
  }
});

// The populations are Golly's.
const dialects = JSON.parse(readFileSync(fixture('life-dialects/expected.json'), 'utf8'));

it.each(dialects)('runs $file as Golly does', ({ file, population }) => {
  const world = createWorld(readSourceFile(fixture(`life-dialects/${file}`)), {}, 1);
  for (const [tick, cells] of Object.entries(population)) {
    expect(run(world, Number(tick) - world.setup.tick).stats().population, `at ${tick}`).toBe(cells);
  }
});

const REAL = resolve('../shared/life-patterns');
const real = existsSync(REAL) ? JSON.parse(readFileSync(join(REAL, 'expected.json'), 'utf8')) : [];

describe.skipIf(real.length === 0)('real files, which need ../shared/life-patterns', () => {
  it('gives each its stated populations or its stated refusal', () => {
    for (const { file, outcome, reason, rule, grid, width, height, population } of real) {
      const open = () => createWorld(readSourceFile(join(REAL, 'patterns', file)), {}, 1);
      if (/^5[014]-/.test(file)) {
        const cells = { 50: [11, 11], 51: [2, 2], 54: [31, 131] }[file.slice(0, 2)];
        expect(
          [0, 200].map((ticks) => run(open(), ticks).stats().population),
          file,
        ).toEqual(cells);
        continue;
      }
      if (outcome === 'refused') {
        expect(open, file).toThrow(new RegExp(reason, 'i'));
        continue;
      }
      const world = open();
      const { edges = 'open', ...size } = grid ?? {};
      expect(world.setup, file).toMatchObject({ ...size, params: { rule, edges } });
      const extent = (axis) => 1 + shapeOf(world).reduce((most, place) => Math.max(most, place[axis]), 0);
      expect([extent(0), extent(1)], file).toEqual([width, height]);
      for (const [tick, cells] of Object.entries(population)) {
        expect(run(world, Number(tick) - world.setup.tick).stats().population, `${file} at ${tick}`).toBe(cells);
      }
    }
  });
});
