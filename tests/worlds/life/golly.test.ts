import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writePatternFile } from '../../../sim/files/pattern-file.ts';
import { hasProgram } from '../../../sim/runtime/system-packages.ts';
import { BY_COUNT } from '../../../sim/worlds/life/neighbourhoods.ts';
import { run, scratchFolder } from '../../support/worlds.ts';
import { anyRule, anyShift, anyStates, lifeOf, placesOf, shapeOf, withoutB0, worldOfText } from './support.ts';

function afterGolly(at, world, ticks, output = 'its.rle') {
  writePatternFile(at('ours.rle'), world);
  const algorithm = world.grid.shape.rule.states > 2 ? 'Generations' : output === 'its.mc' ? 'HashLife' : 'QuickLife';
  execFileSync('bgolly', ['-q', '-q', '-a', algorithm, '-m', String(ticks), '-o', at(output), at('ours.rle')], {
    stdio: 'pipe',
  });
  return worldOfText(readFileSync(at(output), 'utf8'));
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

  it('agrees on shifted tori and tubes', async () => {
    const at = scratchFolder();
    const side = fc.integer({ min: 4, max: 40 });
    const grid = fc.oneof(anyShift, fc.record({ edges: fc.constantFrom('wrap-x', 'wrap-y') }));
    const agrees = fc.property(side, side, anyRule(anyStates, withoutB0), grid, (width, height, rule, grid) => {
      const world = lifeOf({ width, height, params: { rule, ...grid } });
      const its = afterGolly(at, world, 15);
      expect(its.setup.params.edges).toBe(world.setup.params.edges);
      expect(shapeOf(its).join(' ')).toBe(shapeOf(run(world, 15)).join(' '));
    });
    await fc.assert(agrees, { numRuns: 14 });
  });

  it('agrees on the letter of every neighbourhood', () => {
    const at = scratchFolder();
    for (const letter of 'aceijknqrtwyz') {
      const names = BY_COUNT.flat().flatMap((each) => (each.letter === letter ? each.name : []));
      const world = lifeOf({ width: 64, height: 64, params: { rule: `B${names.join('')}/S` } });
      expect(shapeOf(afterGolly(at, world, 1)).join(' '), letter).toBe(shapeOf(run(world, 1)).join(' '));
    }
  });

  it.each(['B3/S23', 'B2/S345/C4'])('has its macrocell of %s put in the same place between dead edges', (rule) => {
    const world = run(lifeOf({ width: 37, height: 22, params: { rule, edges: 'dead' } }), 3);
    expect(placesOf(afterGolly(scratchFolder(), world, 0, 'its.mc'))).toEqual(placesOf(world));
  });

  it.each(['B03/S23', 'B0/S8', 'W30', 'W57'])('has the cells of %s read back', (rule) => {
    const world = run(lifeOf({ width: 40, height: 30, params: { rule } }), 4);
    expect(shapeOf(afterGolly(scratchFolder(), world, 0))).toEqual(shapeOf(world));
  });
});
