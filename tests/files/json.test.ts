// @module-tag slow
import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { InputError } from '../../sim/core/errors.ts';
import { parseJson } from '../../sim/files/json.ts';

const awkwardText = fc.string({ unit: fc.constantFrom(...'a"\\/*,:]}“”„\u00a0\u200b\ufeff\u2028\n') });
const anyJson = fc.oneof(fc.jsonValue({ maxDepth: 5 }), fc.dictionary(awkwardText, fc.array(awkwardText)));

it('reads any JSON as JSON.parse does, also among comments and trailing commas', () => {
  return fc.assert(
    fc.property(anyJson, (value) => {
      const text = JSON.stringify(value, null, 1);
      const loose = `/* "a": [ */${text.replace(/\n(?= *[\]}])/g, ',\n').replaceAll('\n', ' // “}\u2028]\r\n\u00a0')}`;
      for (const each of [text, loose]) expect(JSON.stringify(parseJson(each))).toBe(JSON.stringify(value));
    }),
    { numRuns: 500 },
  );
});

it('takes curly quotes round a string, and leaves those within one', () => {
  expect(parseJson('{ “a”: „b“, "c": "the “d”" }')).toEqual({ a: 'b', c: 'the “d”' });
});

it('tells a key given twice from the same key in another object', () => {
  expect(parseJson('[{"a":{"a":1},"b":"a"},{"a":2}]')).toHaveLength(2);
  expect(() => parseJson('{"a":{"a":1,"b":2},\r\n"b":1,\r\n "\\u0061" /**/ :2}')).toThrow(
    'line 3, column 2: "a" is given twice.',
  );
});

it.each(['[,]', '{,}', '[1,,]', '[1] /* open', '[1 / 2]', '["a\n"]', '[1]]'])('refuses %j by line', (text) => {
  expect(() => parseJson(text)).toThrow(InputError);
  expect(() => parseJson(text)).toThrow('line 1, column');
});

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const keyed = (count) => `{${Array.from({ length: count }, (_, key) => `"k${key}":0`)}}`;
const numbers = (count) => `[${'0,'.repeat(count - 1)}0]`;
const empties = (count) => `[${Array(count).fill('{}')}]`;

it.each([
  ['32 levels are the most', nested, 32, 33],
  ['too many different keys: 1,000', keyed, 1000, 1001],
  ['2,000,000 numbers or texts are the most', numbers, 2_000_000, 2_000_001],
  ['too many lists and objects', empties, 133_000, 134_000],
])('holds to "%s" before it parses', (cause, textOf, within, past) => {
  expect(parseJson(textOf(within))).toBeTypeOf('object');
  const parse = vi.spyOn(JSON, 'parse');
  expect(() => parseJson(textOf(past))).toThrow(cause);
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
});

it('takes any number of the smallest entry that a scene has, with no space between them', () => {
  expect(parseJson(`[${Array(1_000_000).fill('{"x":1,"y":2}')}]`)).toHaveLength(1_000_000);
});
