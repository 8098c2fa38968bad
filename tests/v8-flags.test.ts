import { expect, it } from 'vitest';
import { knownV8Flags } from './support/v8-flags.ts';

it('starts the tests with only the flags that this Node knows', () => {
  const flags = ['--expose-gc', '--from-a-later-version', '--max-old-space-size=256', '--max-old'];
  expect(knownV8Flags(flags)).toEqual(['--expose-gc', '--max-old-space-size=256']);
});
