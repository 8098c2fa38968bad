import { expect, it } from 'vitest';
import { isGenetic } from '../../sim/genetics/genetics.ts';
import { WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { worldOf } from '../support/worlds.ts';

it.each(WORLD_KINDS)('$name declares descent and genomes just where it has them', (kind) => {
  const { name, hasDescent = false } = kind;
  const hasGenomes = isGenetic(kind);
  const world = worldOf({ world: name, width: 15, height: 15 });
  expect({ hasDescent, hasGenomes }).toEqual({ hasDescent: 'descent' in world, hasGenomes: 'genealogy' in world });
});
