import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readRule, writeRule } from '../../../sim/worlds/life/rule.ts';
import { anyRule, anyStates } from './support.ts';

const spelt = (text) => writeRule(readRule(text).rule);

it.each([
  ['B3/S23', ['S23/B3', 'b3s23', '23/3', 'Life', ' B3 / S32 ', 'conway', 'B3/S23/C2', 'B3-S23', 'B3, S23', 'B3\\S23']],
  ['B356/S23', ['S23B356']],
  ['B36/S23', ['HighLife', '23/36']],
  ['B2/S', ['B2/S', '/2', 'Seeds']],
  ['B2/S/C3', ['/2/3', 'B2/S/G3', "Brian's Brain", 'brians-brain']],
  ['B2/S345/C4', ['345/2/4', 'B2/S345/C4', 'B2/S345/4', 'g4b2s345']],
  ['B3678/S34678', ['Day & Night', 'day and night', 'DayAndNight']],
  ['B3/S2-i34q', ['B3/S2-i34q', 'b3s2aceknn34q', '2-i34q/3', 'B3_S4q32-i']],
  ['B2-ce3/S12-a/C4', ['12-a/2-ce3/4', 'g4b2aikn3s1ce2-a']],
  ['B3/S23c', ['B3/S23c']],
  ['W30', ['W30', 'Rule 30']],
])('reads each spelling of %s, in any letter case', (proper, spellings) => {
  for (const text of spellings) {
    expect([text, text.toLowerCase(), text.toUpperCase()].map(spelt)).toEqual([proper, proper, proper]);
  }
});

it('drops a 9 with a notice', () => {
  expect(spelt('S012345689/B3')).toBe('B3/S01234568');
  expect(readRule('S012345689/B3').notice).toContain('9');
  expect(readRule('B2/S/C9').notice).toBeNull();
});

it.each([
  ['B2/S34H', 'hexagonal'],
  ['B2o/S2m34H', 'hexagonal'],
  ['B2/S013V', 'von Neumann'],
  ['B3/S2q', 'no neighbourhood 2q'],
  ['B0c/S', 'takes no letter'],
  ['MAPARYXfhZofugWaH7oaIDogA', 'MAP'],
  ['R5,C0,M1,S34..58,B34..45,NM', 'Larger than Life'],
  ['WireWorld', 'rule table'],
  ['B3/S23:K10,10*', 'grid shape'],
  ['W256', 'W0 to W255'],
  ['B2/S/C257', '3 to 256'],
  ['', 'cannot be read'],
])('refuses %j by name', (text, cause) => {
  expect(() => readRule(text)).toThrow(cause);
});

it('reads what it writes', async () => {
  await fc.assert(fc.property(anyRule(anyStates), (text) => spelt(text) === text));
});
