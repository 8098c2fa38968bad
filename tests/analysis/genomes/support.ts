import * as fc from 'fast-check';
import { assemble } from '../../../sim/analysis/genomes/assemble.ts';
import { paramsFrom } from '../../../sim/analysis/genomes/dish.ts';

export const DEFAULTS = paramsFrom({});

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

export const anyConditions = fc
  .record({
    organs: fc.constantFrom('complex', 'complex', 'simple', 'none'),
    organGenes: fc.oneof(fc.constant(8), fc.integer({ min: 1, max: 32 })),
    placement: fc.constantFrom('genome', 'north'),
  })
  .map(paramsFrom);

export function genesOf(text, params = DEFAULTS) {
  const { genome, faults } = assemble(text, params);
  if (faults) throw new Error(faults[0].message);
  return genome;
}
