// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { InputError } from '../../../sim/core/errors.ts';
import { verifyHistory } from '../../../sim/history/verify.ts';
import { recorded, reopened } from '../../history/support.ts';
import { cases } from '../../support/cases.ts';
import { listsOf, run, scratchFolder } from '../../support/worlds.ts';
import { anyChange, anyScene, copyOf, referenceOf, stonesOf } from './support.ts';

function expectSameRun(world, reference, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    expect(world.step()).toBe(reference.step());
    expect(world.stats()).toMatchObject(reference.events);
  }
  expect(JSON.stringify(listsOf(world))).toBe(JSON.stringify(reference.contents()));
}

it('matches the reference, across a change of parameters', async () => {
  const matches = fc.property(anyScene, anyChange, (scene, change) => {
    const world = stonesOf(scene);
    const reference = referenceOf(world);
    expectSameRun(world, reference, 3);
    const view = scene.params.view === 'near' ? 'near' : change.view;
    for (const each of [world, reference]) each.setParams({ ...each.setup.params, ...change, view });
    expectSameRun(world, reference, 3);
  });
  await fc.assert(matches, { numRuns: cases(80) });
});

it.each([
  ['the default world', {}, 30],
  ['the largest near view', { width: 20, params: { view: 'near', wrap: true, hidden: 64 } }, 2],
  ['the largest board', { width: 128, params: { stones: 20, hidden: 5, lines: 'sight', exchange: 'evolved' } }, 1],
])('matches the reference on %s', (_, scene, ticks) => {
  const world = stonesOf(scene);
  expectSameRun(world, referenceOf(world), ticks);
});

it('has the same future after a snapshot or a scene, and the same ancestry after a snapshot', async () => {
  const survives = fc.property(anyScene, (scene) => {
    const world = run(stonesOf(scene), 5);
    const restored = copyOf(world);
    const rewritten = stonesOf({ ...world.setup, ...listsOf(world) });
    expect(restored.stats()).toEqual(world.stats());
    expect(restored.query({ ask: 'learning' })).toEqual(world.query({ ask: 'learning' }));
    for (const each of [world, restored, rewritten]) run(each, 5);
    expect([digestOf(restored), digestOf(rewritten)]).toEqual([digestOf(world), digestOf(world)]);
    expect(JSON.stringify(restored.descent())).toBe(JSON.stringify(world.descent()));
  });
  await fc.assert(survives, { numRuns: cases(24) });
});

// A change here changes the future of every stored world. It needs a new rulesVersion, and old files must still open.
it.each([
  ['commons', '00376cd381a42904ecb63327652710285b9c5712295fbc54e51145a168768cff'],
  ['small-dance', '682e3020aadd8a81d31bc36b629bc37e082e1f36b52982cb636a550576c515d8'],
  ['selfish', '7452f291a4351db658f1b129650ba357cabc465e1862b89393547207f28333e6'],
])('keeps the digest of %s that stored histories rest on', (preset, digest) => {
  expect(digestOf(run(stonesOf({}, { options: { preset } }), 500))).toBe(digest);
});

it('gives the founders the shares that their weights really have', () => {
  // On a board this small every hidden weight is traced, and here its value names its founder.
  const stones = Array.from({ length: 20 }, (_, founder) => ({
    x: founder % 6,
    y: Math.floor(founder / 6),
    weights: Array(80).fill(founder - 10),
  }));
  const world = run(stonesOf({ width: 6, stones, params: { hidden: 2, mutationRate: 0 } }), 300);
  const weights = listsOf(world).stones.flatMap((stone) => stone.weights.slice(0, 74));
  const { clades, ticks } = world.descent();
  const shares = stones.map(
    (_, founder) => weights.filter((weight) => weight === founder - 10).length / weights.length,
  );
  expect(clades.map((clade) => clade.shares.at(-1))).toEqual(shares);
  expect(Math.max(...shares)).toBeGreaterThan(0.1);
  expect([ticks[0], ticks.at(-1), ticks.length < 82]).toEqual([0, 300, true]);
});

it('shows the wish that the first stone then makes', () => {
  const world = stonesOf({ width: 9 });
  const steps = { up: [0, -1], down: [0, 1], right: [1, 0], left: [-1, 0] };
  for (let tick = 0; tick < 40; tick++) {
    world.select(listsOf(world).stones[0], 0);
    const { x, y, details } = world.selection();
    expect(details.itself).toBe(4 * 9 + 4);
    for (const { bias, weights, sum } of details.hidden)
      expect(sum).toBe(details.seen.reduce((total, cell) => total + weights[cell], bias));
    const [stepX, stepY] = details.isGranted ? steps[details.wish] : [0, 0];
    expect(run(world, 1).selection()).toMatchObject({ x: x + stepX, y: y + stepY });
  }
});

const CORNER = {
  world: 'stones',
  width: 2,
  stones: [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ],
};

it.each([
  [{ do: 'add', at: { x: 1, y: 1 } }, 'takes from 3 to 3 stones, not 4'],
  [{ do: 'remove', at: { x: 0, y: 0 } }, 'takes from 3 to 3 stones, not 2'],
  [{ do: 'remove', at: { x: 1, y: 1 } }, 'There is no stone at (1, 1)'],
  [{ do: 'move', at: { x: 0, y: 0 }, to: { x: 1, y: 0 } }, 'There is a stone at (1, 0) already'],
  [{ do: 'move', at: { x: 0, y: 0 }, to: { x: 2, y: 0 } }, '(2, 0) is off the board'],
  [{ do: 'juggle' }, 'added, moved and removed'],
])('refuses %j, and stores no edit', (action, cause) => {
  const simulation = recorded(scratchFolder()('a.vivarium'), CORNER);
  const before = digestOf(simulation.world);
  expect(() => simulation.editor.act(action)).toThrow(cause);
  expect([digestOf(simulation.world), simulation.position.edits]).toEqual([before, 0]);
});

it('replays stones that were dragged, added and removed', () => {
  const path = scratchFolder()('a.vivarium');
  const simulation = recorded(path, { ...CORNER, width: 8 });
  const [first, , third] = listsOf(simulation.world).stones;
  simulation.editor.act({ do: 'add', at: { x: 5, y: 5 } });
  simulation.editor.act({ do: 'move', at: { x: 0, y: 0 }, to: { x: 7, y: 7 } });
  simulation.editor.act({ do: 'remove', at: { x: 1, y: 0 } });
  simulation.editor.act({ do: 'add', at: { x: 6, y: 5 } });
  expect(listsOf(simulation.world).stones).toMatchObject([
    third,
    { x: 5, y: 5 },
    { x: 6, y: 5 },
    { ...first, x: 7, y: 7 },
  ]);
  run(simulation, 30).commit();
  const digest = digestOf(simulation.world);
  expect(digestOf(reopened(path).world)).toBe(digest);
  expect(digestOf(stonesOf({ ...simulation.world.setup, ...listsOf(simulation.world) }))).toBe(digest);
  simulation.saver.snapshot();
  expect(verifyHistory(simulation.history, 1)).toBe(2);
});

it.each([
  [{ params: { stones: 2 } }, 'takes from 3 to 575 stones, not 2'],
  [{ params: { stones: '99999' } }, 'takes from 3 to 575 stones, not 99,999'],
  [
    {
      stones: [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
      ],
    },
    'takes from 3 to 575 stones, not 2',
  ],
  [{ params: { stones: 576 } }, 'takes from 3 to 575 stones, not 576'],
  [{ width: 24, height: 20 }, 'must be square, from 2x2 to 128x128, not 24x20'],
  [{ width: 129 }, 'from 2 to 128'],
  [{ width: 128, params: { hidden: 64 } }, /from 3 to 1,023 stones, not 3,276.*1 GiB/],
  [{ ...CORNER, stones: [...CORNER.stones.slice(1), { x: 1, y: 0 }] }, 'stones[2] is on the cell (1, 0)'],
  [
    { ...CORNER, stones: [...CORNER.stones.slice(1), { x: 1, y: 1, weights: [128] }] },
    'stones[2].weights[0] must be a whole number from -127 to 127',
  ],
  [{ params: { moveOnce: 'maybe' } }, 'moveOnce must be true or false'],
])('refuses %j with the allowed range', (scene, cause) => {
  for (const expected of [InputError, cause]) expect(() => stonesOf(scene)).toThrow(expected);
});

it.each([
  [24, 120],
  [25, 125],
  [10, 20],
  [2, 3],
])('puts on a board of side %i %i stones', (width, stones) => {
  const world = stonesOf({ width });
  expect([world.stats().population, world.setup.params.stones]).toEqual([stones, stones]);
});
