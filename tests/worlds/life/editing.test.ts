import { expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import { pixelOf } from '../../../sim/core/picture.ts';
import { Simulation } from '../../../sim/history/simulation.ts';
import { life } from '../../../sim/worlds/life/index.ts';
import { shelves } from '../../../sim/worlds/life/patterns/stamps.ts';
import { run, scratchFolder } from '../../support/worlds.ts';
import { lifeOf, pictureOf, placesOf, worldOfText } from './support.ts';

const blank = (edges, side = 20) => lifeOf({ width: side, height: side, params: { edges, density: 0 } });
const stampAt = (x, y, more?) => ({
  type: 'stamp',
  name: 'it',
  rle: '3o$o!',
  states: 2,
  x,
  y,
  turns: 0,
  flipped: false,
  ...more,
});

function edited(world, ...actions) {
  for (const action of actions) world.plan(action).apply();
  return world;
}

it.each([
  [0, false, 'OOO/O'],
  [1, false, 'OO/.O/.O'],
  [2, false, '..O/OOO'],
  [3, false, 'O/O/OO'],
  [0, true, 'OOO/..O'],
  [1, true, '.O/.O/OO'],
])('stamps with %i turns, flipped: %s', (turns, flipped, picture) => {
  expect(pictureOf(edited(blank('dead'), stampAt(9, 9, { turns, flipped })))).toBe(picture);
});

it('takes what passes an edge round a torus, drops it at dead edges, and grows an open grid for it', () => {
  const placed = (edges) =>
    placesOf(edited(blank(edges), stampAt(0, 5)))
      .map(([x, y]) => `${x},${y}`)
      .join(' ');
  expect(['wrap', 'dead', 'open'].map(placed)).toEqual(['0,4 1,4 19,4 19,5', '0,4 1,4', '-1,4 0,4 1,4 -1,5']);
});

it('draws, erases, fills and clears', () => {
  const world = edited(
    blank('dead'),
    { type: 'draw', state: 1, brush: 3, path: [5, 5, 6, 5] },
    { type: 'draw', state: 0, brush: 1, path: [5, 5] },
  );
  expect(pictureOf(world)).toBe('OOOO/O.OO/OOOO');
  const box = { type: 'fill', salt: 0, x: 6, y: 0, width: 99, height: 6 };
  expect(edited(world, { ...box, density: 1 }).stats().population).toBe(7 + 14 * 6);
  expect(pictureOf(edited(world, { ...box, density: 0 }))).toBe('OO/O/OOOO');
});

it.each([
  ['dead', stampAt(99, 99), 'off the grid'],
  ['wrap', stampAt(5, 5, { rle: '21o!' }), 'does not fit'],
  ['open', stampAt(40_000, 0), 'size limit'],
  ['wrap', { type: 'draw', state: 2, brush: 1, path: [1, 1] }, 'no state 2'],
  ['wrap', { type: 'draw' }, 'no change that a Life world knows'],
])('refuses an edit with %s edges: %j', (edges, action, cause) => {
  expect(() => blank(edges).plan(action)).toThrow(cause);
});

const moveTo = (x, y, more?) => ({
  type: 'move',
  x: 7,
  y: 8,
  width: 5,
  height: 2,
  to: { x, y },
  turns: 0,
  flipped: false,
  ...more,
});
const listed = (world) =>
  placesOf(world)
    .map(([x, y]) => `${x},${y}`)
    .join(' ');

it.each([
  ['dead', moveTo(10, 9), '9,8 10,8 11,8 9,9'],
  ['dead', moveTo(9, 9, { flipped: true }), '8,8 9,8 10,8 10,9'],
  ['dead', moveTo(9, 9, { turns: 1 }), '8,8 9,8 9,9 9,10'],
  ['wrap', moveTo(19, 0), '18,0 0,19 18,19 19,19'],
  ['open', moveTo(-50, 9), '-51,8 -50,8 -49,8 -51,9'],
  ['wrap-x', moveTo(19, -5), '0,-6 18,-6 19,-6 18,-5'],
])('moves the cells of a box with %s edges: %j', (edges, move, places) => {
  expect(listed(edited(blank(edges), stampAt(9, 9), move))).toBe(places);
});

it('loses no cell in a move past a dead edge or a shifted one', () => {
  expect(() => edited(blank('dead'), stampAt(9, 9), moveTo(19, 9))).toThrow('push cells off the grid');
  const shifted = lifeOf({ width: 20, height: 20, params: { shiftX: 15, density: 0 } });
  expect(listed(edited(shifted, stampAt(9, 9), moveTo(9, 20)))).toBe('3,0 8,19 9,19 10,19');
});

it.each([{ edges: 'wrap' }, { edges: 'wrap-x' }, { shiftX: 15 }, { shiftY: -3 }])(
  'moves back whole what was moved across a joined edge: %j',
  (params) => {
    const world = edited(lifeOf({ width: 20, height: 20, params: { ...params, density: 0 } }), stampAt(9, 9));
    expect(listed(edited(world, moveTo(19, 0), moveTo(9, 9, { x: 17, y: -1 })))).toBe('8,8 9,8 10,8 8,9');
  },
);

it.each([{ edges: 'wrap' }, { edges: 'wrap-x' }, { shiftX: 15 }, { shiftY: -3 }])(
  'copies and clears all of a box that goes round a joined edge: %j',
  (params) => {
    const world = edited(
      lifeOf({ width: 20, height: 20, params: { ...params, density: 0 } }),
      stampAt(9, 9),
      moveTo(19, 1),
    );
    const box = { x: 17, y: 0, width: 5, height: 2 };
    const copied = world.query({ ask: 'copy', box });
    expect([copied.split(', rule')[0], listed(worldOfText(copied)).split(' ').length]).toEqual(['x = 3, y = 2', 4]);
    const clear = { type: 'fill', salt: 0, density: 0, ...box };
    // One from an older history must replay as it did.
    expect(placesOf(edited(world, clear))).toHaveLength(1);
    expect(listed(edited(world, { ...clear, wraps: true }))).toBe('');
  },
);

it('clears a live cell with a click, and makes no edit of what changes nothing', () => {
  const { editor, world } = Simulation.of(blank('open'));
  const click = { type: 'draw', state: 1, brush: 1, path: [-3, 2], toggles: true };
  editor.act(click);
  editor.act({ ...click, toggles: false });
  expect([listed(world), editor.editsMade]).toEqual(['-3,2', 1]);
  editor.act(click);
  editor.act({ ...click, state: 0, path: [500, 500] });
  editor.act({ type: 'fill', salt: 0, density: 0, x: 0, y: 0, width: 9, height: 9 });
  editor.act(moveTo(1, 1));
  expect([listed(world), editor.editsMade]).toEqual(['', 2]);
});

it('returns to each moment of a history in which the grid grew and the rule changed', () => {
  const simulation = Simulation.of(blank('open'));
  simulation.recordTo(scratchFolder()('run.vivarium'));
  const moments = [
    () => simulation.editor.act(stampAt(2, 2, { rle: 'b2o$2o$bo!' })),
    () => simulation.saver.snapshot(),
    () => simulation.editor.setParams({ rule: 'B2/S345/C4' }),
    () => simulation.editor.act(stampAt(-200, 0)),
    () => simulation.editor.act(moveTo(40, -90, { turns: 3 })),
    () => simulation.editor.setParams({ rule: 'W30' }),
  ].map((change) => {
    change();
    for (let tick = 0; tick < 30; tick++) simulation.step();
    return [simulation.position, digestOf(simulation.world)];
  });
  for (const [position, digest] of moments) {
    simulation.playhead.goTo(position, expect.unreachable);
    expect(digestOf(simulation.world)).toBe(digest);
  }
  simulation.close();
});

const stamps = Object.fromEntries(shelves().flatMap(({ stamps }) => stamps.map((stamp) => [stamp.name, stamp])));
const worldOfStamp = (name) => worldOfText(stamps[name].rle, { params: { rule: stamps[name].rule } });

it.each([
  ['Glider', 4, 1, 1],
  ...['Light', 'Middle', 'Heavy'].map((weight) => [`${weight}weight spaceship`, 4, 2, 0]),
  ['Copperhead', 10, 0, -1],
  ...['Blinker', 'Toad', 'Beacon'].map((name) => [name, 2, 0, 0]),
  ['Pulsar', 3, 0, 0],
  ['Pentadecathlon', 15, 0, 0],
  ...['Block', 'Beehive', 'Loaf', 'Boat', 'Eater'].map((name) => [name, 1, 0, 0]),
])('has a %s that first returns after %i ticks, moved by (%i, %i)', (name, period, right, down) => {
  const world = worldOfStamp(name);
  const picture = pictureOf(world);
  const places = placesOf(world);
  for (let tick = 1; tick < period; tick++) expect(pictureOf(run(world, 1))).not.toBe(picture);
  expect(placesOf(run(world, 1))).toEqual(places.map(([x, y]) => [x + right, y + down, 1]));
});

it.each([
  ['R-pentomino', 1103, 116],
  ['Acorn', 5206, 633],
  ['Diehard', 130, 0],
  ['Gosper glider gun', 300, 36 + 10 * 5],
  ['Replicator', 12, 24],
])('has a %s that comes in %i ticks to its known %i cells', (name, ticks, cells) => {
  const world = run(worldOfStamp(name), ticks - 1);
  expect(world.stats().population).toBeGreaterThan(0);
  expect(run(world, 1).stats().population).toBe(cells);
});

const PALETTE = ['#000000', '#ff0000'];

function drawn(style, scale) {
  const pixels = new Int32Array(scale * scale);
  const view = { left: 0, top: 0, columns: 1, rows: 1, stride: 1 };
  lifeOf({ width: 1, height: 1, rle: 'o!' }).draw(view, { colouring: 'state', style, scale, palette: PALETTE }, pixels);
  return [...pixels];
}

it('draws eight different styles, each visible at any cell size, in the colours that were chosen', () => {
  const [black, red] = PALETTE.map(pixelOf);
  const names = life.styles.map(({ name }) => name);
  expect(new Set(names.map((style) => drawn(style, 8).join())).size).toBe(8);
  for (const style of names) {
    for (const scale of [1, 2, 3, 5, 40])
      expect(
        drawn(style, scale).some((pixel) => pixel !== black),
        `${style} ${scale}`,
      ).toBe(true);
  }
  const redIn = (style) => drawn(style, 10).filter((pixel) => pixel === red).length;
  expect(['pixel', 'squares', 'gapped-squares', 'empty-squares'].map(redIn)).toEqual([1, 100, 81, 32]);
});

it('shows each cell’s fate, and a lone glider from afar', () => {
  const fates = Object.fromEntries(life.colourings[1].swatches.map(({ colour, label }) => [pixelOf(colour), label]));
  const pixels = new Int32Array(4);
  lifeOf({ width: 5, height: 5, rle: '2$b3o!' }).paint(
    { left: 1, top: 1, columns: 2, rows: 2, stride: 1 },
    'fate',
    pixels,
  );
  expect([...pixels].map((pixel) => fates[pixel])).toEqual([undefined, 'Will be born', 'Dies', 'Survives']);
  const far = lifeOf({ width: 200, height: 200, rle: '150$131bo$132bo$130b3o!' });
  far.paint({ left: 0, top: 0, columns: 2, rows: 2, stride: 100 }, 'state', pixels, PALETTE);
  expect([...pixels].map((pixel) => pixel !== pixelOf(PALETTE[0]))).toEqual([false, false, false, true]);
});
