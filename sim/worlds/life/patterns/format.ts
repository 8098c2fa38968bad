// Patterns as the source of a world.
import type { PatternFormat } from '../../../core/patterns.ts';
import { layOutPattern } from './placing.ts';
import { isMacrocell, readPattern } from './read.ts';
import { nameOf } from './stamps.ts';

/** A comment, an RLE header or row, or a row of plaintext. */
const START_OF_A_PATTERN = /^\s*([#!.*]|x\s*=|[\dbo]+\$|O[O.\s])/;

export const LIFE_PATTERNS: PatternFormat = {
  name: 'RLE',
  extension: '.rle',
  readExtensions: ['.rle', '.cells', '.lif', '.life', '.mc', '.mcl'],
  recognises: (text) => isMacrocell(text) || START_OF_A_PATTERN.test(text),
  read(text) {
    const pattern = readPattern(text);
    // A pattern needs no random numbers, so a fixed seed gives each file one digest.
    return { seed: 0, notices: pattern.notices, layOut: (size, params) => layOutPattern(pattern, size, params) };
  },
  nameIn: (text, fallback) => nameOf(readPattern(text), fallback),
};
