import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from 'vitest';
import { rowsOf } from '../experiments/support.ts';
import { fixture } from '../support/worlds.ts';

export const RELEASED_WORLDS = ['bots', 'stones', 'life', 'gomoku'];

export const released = (name) => fixture(`release-0.1.0/${name}`);

export const releasedJson = (name) => JSON.parse(readFileSync(released(name), 'utf8'));

/** A table of the released sweep. A statistic that was added since then brings columns, or in the summary rows. */
export function expectReleasedTable(path) {
  const expected = rowsOf(released(`sweep-tables/${basename(path)}`));
  // Corrected since: no count is negative, so no interval reaches below 0.
  for (const row of expected)
    for (const column in row) if (column.endsWith('low') && Number(row[column]) < 0) row[column] = '0';
  const outcomes = expected.map(({ outcome }) => outcome);
  expect(rowsOf(path).filter(({ outcome }) => outcomes.includes(outcome))).toMatchObject(expected);
}
