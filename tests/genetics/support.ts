import * as fc from 'fast-check';
import { assemble } from '../../sim/genetics/assemble.ts';
import { observeColony } from '../../sim/genetics/dish.ts';
import { conditionsOf } from '../../sim/genetics/genetics.ts';
import { bots } from '../../sim/worlds/bots/index.ts';

export const under = (params) => conditionsOf(bots, params);

export const DEFAULTS = under({});

export const filled = (genes) => Array.from({ length: 64 }, (_, position) => genes[position] ?? 0);

/** Basks; breeds east; on failure the operand 2 jumps to the 60, and on success the 61 leads back to 0. */
export const PLANT = filled([20, 30, 2, 61, 60]);

const anyGene = fc.integer({ min: 0, max: 63 });
const busyGene = fc.oneof(fc.constantFrom(0, 5, 10, 15, 20, 25, 30), anyGene);

export const anyGenome = fc
  .oneof(
    fc.array(anyGene, { minLength: 64, maxLength: 64 }),
    fc.array(busyGene, { minLength: 64, maxLength: 64 }),
    fc.array(busyGene, { maxLength: 64, size: 'max' }),
  )
  .map(filled);

const wildGene = fc.oneof(fc.constantFrom(0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50), anyGene, anyGene);

export const anyWildGenome = fc
  .tuple(fc.array(wildGene, { maxLength: 61, size: 'max' }), fc.array(wildGene, { minLength: 3, maxLength: 3 }))
  .map(([genes, traits]) => [...filled(genes).slice(0, 61), ...traits]);

export const anyConditions = fc
  .record({
    organs: fc.constantFrom('complex', 'complex', 'simple', 'none'),
    organGenes: fc.oneof(fc.constant(8), fc.integer({ min: 1, max: 32 })),
    placement: fc.constantFrom('genome', 'north'),
  })
  .map(under);

export function genesOf(text, { instructions } = DEFAULTS) {
  const { genome, faults } = assemble(text, instructions);
  if (faults) throw new Error(faults[0].message);
  return genome;
}

export function colonyOf(genome, conditions, ticks) {
  const colony = observeColony(conditions, genome, 1);
  colony.run(ticks);
  return colony;
}
