import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pageOf, withFreshTables } from '../scripts/docs.ts';
import { WORLD_KINDS } from '../sim/worlds/registry.ts';

it.each(WORLD_KINDS)('has fresh tables in the page on $name; `npm run docs` writes them', (kind) => {
  const page = readFileSync(pageOf(kind), 'utf8');
  for (const table of ['parameters', 'presets', 'statistics', ...(kind.layers ? ['layers'] : [])]) {
    expect(page).toContain(`<!-- generated: ${table} -->`);
  }
  expect(page).toBe(withFreshTables(page, kind));
});
