// @module-tag slow
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { spansOf } from '../../sim/genetics/grid/shapes.ts';
import { listsOf, run, worldOf } from '../support/worlds.ts';

const SIDE = 40;
const bare = (more, params) =>
  worldOf({ width: SIDE, height: SIDE, bots: [], params: { edges: 'box', ...params }, ...more });
const pathOf = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
const groundOf = ({ layers }) => Array.from(layers.ground.rows(), (row) => [...row]);

function paint(world, stroke) {
  const { text, apply } = world.plan({ size: 1, ...stroke });
  apply();
  return text;
}

const cellsOf = (figure) =>
  new Set(
    [...spansOf(figure)].flatMap(([y, from, to]) => Array.from({ length: to - from }, (_, at) => `${from + at},${y}`)),
  );

function drawn(figure, width, height) {
  const cells = cellsOf({ size: 1, ...figure });
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (cells.has(`${x},${y}`) ? '#' : '.')).join(''),
  );
}

/** The cells that a bot could walk to, by steps to all eight neighbours. */
function reachable(blocked, x, y) {
  const found = new Map([[`${x},${y}`, [x, y]]]);
  for (const [fromX, fromY] of found.values()) {
    for (let step = 0; step < 9; step++) {
      const to = [fromX + (step % 3) - 1, fromY + Math.floor(step / 3) - 1];
      if (to.every((at) => at >= 0 && at < SIDE) && !blocked.has(String(to))) found.set(String(to), to);
    }
  }
  return found;
}

it('draws lines, boxes and ellipses', () => {
  expect(drawn({ shape: 'line', path: pathOf(0, 0, 5, 2) }, 6, 3)).toEqual(['##....', '.####.', '....##']);
  expect(drawn({ shape: 'box', path: pathOf(3, 2, 0, 0) }, 4, 3)).toEqual(['####', '#..#', '####']);
  const ellipse = { shape: 'ellipse', path: pathOf(0, 0, 8, 4) };
  expect(drawn(ellipse, 9, 5)).toEqual(['..#####..', '###...###', '#.......#', '###...###', '..#####..']);
  expect(drawn({ ...ellipse, solid: true, size: 9 }, 10, 2)).toEqual(['..#####...', '#########.']);
  expect(cellsOf({ shape: 'ellipse', solid: true, size: 1, path: pathOf(1, 1, 200, 100) }).size / 5000).toBeCloseTo(
    Math.PI,
    1,
  );
});

describe('a barrier', () => {
  const inner = fc.integer({ min: 4, max: SIDE - 5 });
  const brush = fc.constantFrom('wall', 'water');
  const size = fc.constantFrom(1, 1, 2, 3);
  const world = bare();
  function blockedBy(stroke) {
    paint(world, stroke);
    const blocked = new Set(listsOf(world).walls.map(({ x, y }) => `${x},${y}`));
    paint(world, { brush: 'erase', shape: 'box', solid: true, path: pathOf(0, 0, SIDE, SIDE) });
    return blocked;
  }

  it('has no gap at any slant or bend', async () => {
    await fc.assert(
      fc.property(
        brush,
        size,
        inner,
        fc.array(fc.tuple(inner, inner), { maxLength: 2 }),
        inner,
        fc.boolean(),
        (brush, size, top, bends, bottom, isAcross) => {
          const path = [[top, 0], ...bends, [bottom, SIDE - 1]].map((cell) => (isAcross ? cell.toReversed() : cell));
          const reached = reachable(blockedBy({ brush, size, shape: 'line', path }), 0, 0);
          expect(reached.has(`${SIDE - 1},${SIDE - 1}`)).toBe(false);
        },
      ),
      { numRuns: 60 },
    );
  });

  it('lets nothing into a box or an ellipse', async () => {
    const corners = fc.tuple(inner, inner, inner, inner);
    await fc.assert(
      fc.property(brush, size, fc.constantFrom('box', 'ellipse'), corners, (brush, size, shape, corners) => {
        const figure = { size, shape, path: pathOf(...corners) };
        const reached = reachable(blockedBy({ brush, ...figure }), 0, 0);
        expect([...cellsOf({ ...figure, solid: true })].filter((cell) => reached.has(cell))).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });

  it.each(['bots', 'wild'])('holds back living %s, which cross a stroke that has no shape', (name) => {
    const crossings = (stroke) => {
      const living = worldOf({
        world: name,
        width: SIDE,
        height: SIDE,
        params: { edges: 'box', lakes: 0, relief: 0, ...(name === 'wild' && { seedReach: 1 }) },
      });
      const diagonal = Array.from({ length: SIDE }, (_, at) => [at, at]);
      paint(run(living, 30), { ...stroke, path: diagonal });
      for (const [at] of diagonal.slice(2)) {
        const path = pathOf(at - 2, at, 0, at);
        if (listsOf(living).bots.length > 0) paint(living, { brush: 'wall', shape: 'line', path });
        paint(living, { brush: 'erase', shape: 'line', path });
      }
      const beyond = () => listsOf(living).bots.filter(({ x, y }) => y > x + 1).length;
      expect(beyond()).toBe(0);
      return Array.from({ length: 10 }, () => run(living, 20) && beyond()).some((count) => count > 0);
    };
    expect(crossings({ brush: 'wall' })).toBe(true);
    expect(crossings({ brush: 'wall', shape: 'line' })).toBe(false);
    expect(crossings({ brush: 'water', shape: 'line' })).toBe(false);
  });
});

it('fills the land, the wall or the water that a cell is part of, over edges that join', () => {
  const fill = (world, brush, x, y) => paint(world, { brush, shape: 'region', path: [[x, y]] });
  const world = bare({ bots: [{ x: 5, y: 5, energy: 9, genome: [] }] });
  paint(world, { brush: 'wall', shape: 'box', path: pathOf(2, 2, 11, 8) });
  expect(fill(world, 'water', 3, 3)).toBe('Flooded 40 cells');
  expect(world.stats().population).toBe(0);
  expect(fill(world, 'erase', 2, 2)).toBe('Erased 30 cells');
  expect(listsOf(world).walls.filter(({ water }) => water)).toHaveLength(40);
  for (const [edges, text] of [
    ['box', 'Flooded 400 cells'],
    ['torus', 'Flooded 1,560 cells'],
  ]) {
    const parted = bare({}, { edges });
    paint(parted, { brush: 'wall', shape: 'line', path: pathOf(10, 0, 10, SIDE) });
    expect(fill(parted, 'water', 0, 0)).toBe(text);
  }
});

describe('a stroke on the ground', () => {
  it('adds, takes away or sets, once however often it crosses itself, and within 0 to 200', () => {
    const world = bare();
    const firstCells = (brush, value, last) => {
      paint(world, { brush, value, shape: 'line', path: pathOf(0, 0, last, 0, 0, 0) });
      return groundOf(world)[0].slice(0, 4);
    };
    expect(firstCells('brighten', 60, 2)).toEqual([160, 160, 160, 100]);
    expect(firstCells('brighten', 60, 0)).toEqual([200, 160, 160, 100]);
    expect(firstCells('dim', 170, 1)).toEqual([30, 0, 160, 100]);
    expect(firstCells('ground', 7, 2)).toEqual([7, 7, 7, 100]);
  });

  it('fades evenly to its edge, alike on all sides, and is whole in the middle', () => {
    const world = bare();
    paint(world, { brush: 'ground', value: 200, size: 21, soft: 32, path: [[20, 20]] });
    const rows = groundOf(world);
    const east = rows[20].slice(20, 32);
    expect([east[0], east.at(-1)]).toEqual([200, 100]);
    expect(east.slice(1).every((value, at) => value < east[at] && value > east[at] - 20)).toBe(true);
    expect(rows[20].slice(9, 21).reverse()).toEqual(east);
    expect(rows.slice(20, 32).map((row) => row[20])).toEqual(east);
    expect(Math.abs(rows[23][24] - east[5])).toBeLessThan(10);
  });

  it('does not fade where it runs off the grid', () => {
    const world = bare();
    paint(world, { brush: 'dim', value: 50, soft: 4, shape: 'box', solid: true, path: pathOf(-99, -99, 9, 99) });
    const rows = groundOf(world);
    expect(rows[0].slice(0, 11)).toEqual([50, 50, 50, 50, 50, 50, 55, 68, 83, 95, 100]);
    expect(rows.at(-1)).toEqual(rows[0]);
  });
});

it.each([
  [{ shape: 'star' }, /shape must be one of line, box/],
  [{ shape: 'box' }, /must be two corners/],
  [{ shape: 'line', path: [] }, /at least one cell/],
  [{ shape: 'line', solid: true }, /Only a box or an ellipse/],
  [{ shape: 'ellipse', path: pathOf(-1e6, -1e6, 1e6, 1e6) }, /100,000 cells long at most/],
  [{ shape: 'region', path: [[-1, 0]] }, /no cell under the brush/],
  [{ brush: 'dim' }, /needs a value/],
  [{ brush: 'ground', value: 201 }, /value must be a whole number from 0 to 200/],
  [{ brush: 'ground', value: 100 }, /no ground under the brush/],
  [{ brush: 'dim', value: 9, soft: 33 }, /soft must be/],
])('refuses %j', (change, cause) => {
  expect(() => bare().plan({ brush: 'water', size: 3, path: [[4, 4]], ...change })).toThrow(cause);
});

it('pins the shapes and the soft edge, since files replay them', () => {
  const world = bare();
  for (const stroke of [
    { brush: 'brighten', value: 77, soft: 5, size: 14, shape: 'line', path: pathOf(-3, 7, 30, 18, 21, 44) },
    { brush: 'dim', value: 90, soft: 7, shape: 'ellipse', solid: true, path: pathOf(3, 36, 28, 5) },
    { brush: 'water', size: 2, shape: 'ellipse', path: pathOf(10, 9, 33, 26) },
    { brush: 'wall', size: 3, shape: 'box', path: pathOf(20, 20, 36, 31) },
    { brush: 'ground', value: 13, shape: 'region', path: [[16, 15]] },
  ])
    paint(world, stroke);
  expect(digestOf(world)).toMatchInlineSnapshot(`"4e6d9fc9af4bb8291cd2602c675ac23e144cb82b8adfc72f7efa4be7954a11c1"`);
});
