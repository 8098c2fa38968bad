import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { tPoint } from '../../sim/core/intervals.ts';
import { fingerprintOf } from '../../sim/experiments/fingerprint.ts';
import { runCount } from '../../sim/experiments/plan.ts';
import { readPlanFile, writePlanFile } from '../../sim/experiments/plan-file.ts';
import { planFrom } from '../../sim/experiments/read-plan.ts';
import { sizeOfShard, workOrder } from '../../sim/experiments/shard.ts';
import { medianOf, summarise } from '../../sim/experiments/statistics.ts';
import { evenlySpaced } from '../../sim/host/experiments/experiment.ts';
import { mainOutcomeOf, outcomeFacts } from '../../sim/host/experiments/labels.ts';
import { formOf, planOf } from '../../sim/host/experiments/plan-form.ts';
import { scratchFolder } from '../support/worlds.ts';
import { planFile, SMALL } from './support.ts';

const read = (changes) => planFrom({ ...SMALL, ...changes }, null);

it.each([
  ['mutationRate', { from: 0.1, to: 0.3, step: 0.1 }, [0.1, 0.2, 0.3]],
  ['mutationRate', { from: 0, to: 1, count: 5 }, [0, 0.25, 0.5, 0.75, 1]],
  ['mutationRate', { from: 0.001, to: 1, count: 4, scale: 'log' }, [0.001, 0.01, 0.1, 1]],
  ['mutationRate', '0,1; 0,25', [0.1, 0.25]],
  ['mutationRate', '0.1,0.25', [0.1, 0.25]],
  ['sunTop', { from: 3, to: 5 }, [3, 4, 5]],
  ['sunTop', '0 to 50 by 20', [0, 20, 40]],
  ['sunTop', '3-5', [3, 4, 5]],
  ['mutationRate', '0.1..0.3 step 0.1', [0.1, 0.2, 0.3]],
  ['mutationRate', '1e-7', [1e-7]],
  ['sunTop', '1,2,3', [1, 2, 3]],
  ['sunTop', '4 8  16', [4, 8, 16]],
  ['edges', 'Torus, box', ['torus', 'box']],
])('reads %s as %j', (name, given, values) => {
  expect(read({ vary: { [name]: given } }).vary[name]).toEqual(values);
});

it.each([
  [{ vary: { mutationRat: [0.1] } }, 'Did you mean mutationRate?'],
  [{ vary: { mutationRate: [0.1, 2] } }, 'mutationRate must be a number from 0 to 1, not 2'],
  [{ vary: { mutationRate: [] } }, 'needs at least one value'],
  [{ vary: { foodRain: '1,000' } }, 'could mean 1000 or 1'],
  [{ vary: { mutationRate: '0,05,0,1' } }, 'Put ; between them'],
  [{ vary: { mutationRate: { from: 0, to: 1, step: 1e-12 } } }, '1,000,000 is the most'],
  [{ vary: { foodRain: { from: 1, to: 1000 }, maxAge: { from: 1, to: 1000 } } }, 'That makes 2,000,000 runs'],
  [{ vary: { mutationRate: { from: 0, to: 1, step: 1e-300 } } }, 'mutationRate has at least 10^300 values'],
  [{ changes: [{ tick: 5, vary: { sunTop: [1, -1] } }] }, 'Change 1: sunTop must be'],
  [{ params: { sunTop: 1 }, vary: { sunTop: [2] } }, 'both set and varied'],
  [{ params: { sunTop: [1, 2] } }, 'belongs in vary'],
  [{ vary: { sunTop: '20 to 0' } }, 'write it from 0 to 20'],
  [{ width: 32, height: 24 }, '"size": "128x72"'],
  [{ size: [32, 24] }, 'WIDTHxHEIGHT'],
  [{ seeds: [1, 1] }, 'lists 1 twice'],
  [{ seeds: [-1] }, 'seed must be'],
  [{ ticks: undefined }, 'ticks is missing'],
  [{ tick: 4 }, 'Did you mean ticks?'],
  [{ changes: [{ tick: 40, params: { sunTop: 1 } }] }, 'Change 1: tick must be a whole number from 0 to 39'],
  [{ changes: [{ tick: 5, params: { edges: 'box' } }] }, 'cannot change while it runs'],
  [{ measures: { x: { mean: 'people' } } }, 'Unknown statistic'],
  [{ measures: { x: { first: 'population' } } }, 'needs one threshold'],
  [{ measures: { x: { mean: 'population', to: 41 } } }, 'to must be'],
  [{ measures: { digest: { mean: 'population' } } }, 'has such a column already'],
  [{ measures: { '=1+1': { mean: 'population' } } }, 'Start with a letter'],
])('refuses %j', (changes, cause) => {
  expect(() => read(changes)).toThrow(cause);
});

it('counts the runs of a plan, and of the form, before it makes any value', () => {
  // Were they made, these values would be refused for not all differing.
  const values = '0 to 10 in 1000000';
  const ticks = Array.from({ length: 40 }, (_, tick) => tick);
  const cause = 'That makes at least 10^240 runs, and 1,000,000 is the most.';
  expect(() => read({ changes: ticks.map((tick) => ({ tick, vary: { foodRain: values } })) })).toThrow(cause);
  const settings = ticks.map((tick) => ({ name: 'foodRain', values, tick: String(tick) }));
  expect(() => planOf({ ...formOf(read({}), null), settings }, null)).toThrow(cause);
});

it('reads a plan as people save it, but not one with a key twice', () => {
  const at = scratchFolder();
  const typed = '\ufeff{\r\n // mine\r\n "World": "Bots", "SIZE": "32 x 24", "ticks": "40", "seeds": 2,\r\n}';
  expect(readPlanFile(planFile(at('typed.json'), typed))).toEqual(read({}));
  const twice = '{ "world": "bots", "ticks": 1, "seeds": 1,\n "vary": { "sunTop": [1], "sunTop": [2] } }';
  expect(() => readPlanFile(planFile(at('twice.json'), twice))).toThrow('line 2, column 27: "sunTop" is given twice');
});

it.each([[[7]], [[1]], [[3, 4, 5]], [[9, 100, 2]]])(
  'keeps a plan with seeds %j through a file and the form',
  (seeds) => {
    const at = scratchFolder();
    const plan = read({
      seeds,
      preset: 'thicket',
      params: { shade: 2 },
      vary: { mutationRate: [1e-7, 0.125], foodRain: [1, 100, 1000], edges: ['box', 'torus'] },
      changes: [{ tick: 9, params: { sunTop: 3 }, vary: { upkeep: [1, 2] } }],
      measures: {
        früh: { first: 'organBearers', per: 'population', atLeast: 1.125, from: 3 },
        top: { max: 'births', to: 9 },
      },
      keep: { series: 7, worlds: true },
    });
    writePlanFile(at('plan.json'), plan);
    expect(readPlanFile(at('plan.json'))).toEqual(plan);
    expect(fingerprintOf(planOf(formOf(plan, null), null))).toEqual(fingerprintOf(plan));
  },
);

it('gives every run to exactly one shard', async () => {
  const size = fc.integer({ min: 1, max: 9 });
  await fc.assert(
    fc.property(size, size, size, (seeds, values, count) => {
      const plan = read({ seeds, vary: { sunTop: { from: 1, to: values } } });
      const shards = Array.from({ length: count }, (_, index) => ({ index: index + 1, count }));
      const runs = shards.map((shard) => [...workOrder(plan, shard)]);
      expect(runs.map(({ length }) => length)).toEqual(shards.map((shard) => sizeOfShard(plan, shard)));
      expect(runs.flat().sort((a, b) => a - b)).toEqual(Array.from({ length: runCount(plan) }, (_, run) => run + 1));
    }),
    { seed: 1 },
  );
});

it('shows first a plan’s first measure, or else the statistic that its world is about', () => {
  const shown = (plan) => outcomeFacts(plan)[mainOutcomeOf(plan)].label;
  expect(shown(read({ world: 'gomoku', size: null }))).toBe('Champion’s share of the points');
  expect(shown(read({ world: 'stones', size: null }))).toBe('Similarity');
  expect(shown(read({ world: 'stones', size: null, preset: 'dance' }))).toBe('Wishes granted');
  expect(shown(read({ measures: { late: { mean: 'births' } } }))).toBe('late');
});

it('thins levels evenly, and keeps the chosen one', () => {
  expect(evenlySpaced(3, 8, 1)).toEqual([0, 1, 2]);
  expect(evenlySpaced(101, 5, 30)).toEqual([0, 30, 50, 75, 100]);
});

// The expected values are R's: qt(0.975, df), and t.test(c(2, 4, 4, 5, 10)).
it.each([
  [1, 12.7062],
  [9, 2.262157],
  [10, 2.228139],
  [30, 2.042272],
  [1000, 1.962339],
])("knows Student's t for %i degrees", (degrees, point) => {
  expect(tPoint(degrees)).toBeCloseTo(point, 4);
});

it('gives a mean its interval, and no number where there is none', () => {
  const low = expect.closeTo(1.275008, 5);
  const high = expect.closeTo(8.724992, 5);
  expect(summarise([2, 4, null, 4, 5, 10])).toEqual({ n: 5, mean: 5, sd: 3, low, high });
  expect(summarise([3, null])).toEqual({ n: 1, mean: 3, sd: null, low: null, high: null });
  expect(summarise([null]).mean).toBeNull();
  expect([medianOf([1, 5, null], true), medianOf([1, 5, null], false), medianOf([1, null], true)]).toEqual([
    5,
    3,
    null,
  ]);
});
