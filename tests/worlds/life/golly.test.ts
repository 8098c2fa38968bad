import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writePatternFile } from '../../../sim/files/pattern-file.ts';
import { hasProgram } from '../../../sim/runtime/system-packages.ts';
import { run, scratchFolder } from '../../support/worlds.ts';
import { anyRule, anyStates, lifeOf, shapeOf, withoutB0, worldOfText } from './support.ts';

function afterGolly(at, world, ticks) {
  writePatternFile(at('ours.rle'), world);
  const algorithm = world.grid.shape.rule.states > 2 ? 'Generations' : 'QuickLife';
  execFileSync('bgolly', ['-q', '-q', '-a', algorithm, '-m', String(ticks), '-o', at('its.rle'), at('ours.rle')], {
    stdio: 'pipe',
  });
  return worldOfText(readFileSync(at('its.rle'), 'utf8'));
}

describe.skipIf(!hasProgram('bgolly'))('beside Golly, which needs the command bgolly', () => {
  it('has its RLE read back, and agrees on random rules and soups', async () => {
    const at = scratchFolder();
    const side = fc.integer({ min: 4, max: 70 });
    const params = fc.record({ rule: anyRule(anyStates, withoutB0), edges: fc.constantFrom('wrap', 'dead', 'open') });
    const agrees = fc.property(side, side, params, fc.nat(), (width, height, params, seed) => {
      const world = run(lifeOf({ width, height, seed, params }), 30 * (seed % 2));
      for (const ticks of [0, 25]) {
        const its = afterGolly(at, world, ticks);
        expect(its.setup.params).toMatchObject(params);
        expect(shapeOf(its).join(' ')).toBe(shapeOf(run(world, ticks)).join(' '));
      }
    });
    await fc.assert(agrees, { numRuns: 18 });
  });

  it.each(['B03/S23', 'B0/S8', 'W30', 'W57'])('has the cells of %s read back', (rule) => {
    const world = run(lifeOf({ width: 40, height: 30, params: { rule } }), 4);
    expect(shapeOf(afterGolly(scratchFolder(), world, 0))).toEqual(shapeOf(world));
  });
});
