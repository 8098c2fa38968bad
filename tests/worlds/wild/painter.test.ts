// @module-tag slow
import { lch } from 'culori';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { digestOf } from '../../../sim/core/digest.ts';
import * as colours from '../../../sim/worlds/wild/colourings.ts';
import { hexOf, leastDifference, pairsOf } from '../../support/colours.ts';
import { run } from '../../support/worlds.ts';
import { anyScene, genomeOf, wildOf } from './support.ts';

const SIDE = 24;
const WHOLE = { left: 0, top: 0, columns: SIDE, rows: SIDE, stride: 1 };
const LEAF = [1];
const THORN = [2];

const cells = (keep) =>
  Array.from({ length: SIDE * SIDE }, (_, at) => ({ x: at % SIDE, y: Math.floor(at / SIDE) })).filter(keep);
const bot = (trade, more) => ({ energy: 50, genome: genomeOf(trade), ...more });
const sceneOf = (scene) => wildOf({ width: SIDE, height: SIDE, bots: [], ...scene });

/** A plant on every fourth cell, with organs on the three cells to its right and below. */
const carpet = (organ, more) =>
  cells(({ x, y }) => x % 2 === 0 && y % 2 === 0).map((cell) =>
    bot('plant', { ...cell, organs: [2, 3, 4].map((direction) => ({ direction, genome: organ })), ...more }),
  );

const LANDS = {
  bare: {},
  grass: { bots: carpet(LEAF) },
  forest: { bots: carpet(LEAF, { wood: true }) },
  thorns: { bots: carpet(THORN) },
  water: { walls: cells(() => true).map((cell) => ({ ...cell, water: true })) },
};
const MIDWINTER = { tick: 50, params: { year: 100, winter: 40 } };
const AUTUMN = { ...MIDWINTER, tick: 25 };
const groundOf = (value) => Array.from({ length: SIDE }, () => Array(SIDE).fill(value));

function picture(world, view, colouring = 'trade') {
  const pixels = new Int32Array(view.columns * view.rows);
  world.paint(view, colouring, pixels);
  return pixels;
}

const colourAt = (world, x, y, colouring) =>
  hexOf(picture(world, { left: x, top: y, columns: 1, rows: 1, stride: 1 }, colouring)[0]);
const landColour = (land, more) => colourAt(sceneOf({ ...LANDS[land], ...more }), 11, 11);

it('gives a cell the same colour in any view, and changes nothing', async () => {
  const share = fc.double({ min: 0, max: 0.99, noNaN: true });
  const same = fc.property(anyScene, share, share, fc.integer({ min: 1, max: 7 }), (scene, across, down, stride) => {
    const world = run(wildOf(scene), 3);
    const digest = digestOf(world);
    const { width, height } = world.setup;
    const left = Math.floor(across * width);
    const top = Math.floor(down * height);
    const columns = Math.ceil((width - left) / stride / 2);
    const rows = Math.ceil((height - top) / stride);
    for (const { name } of world.kind.colourings) {
      const whole = picture(world, { left: 0, top: 0, columns: width, rows: height, stride: 1 }, name);
      const part = picture(world, { left, top, columns, rows, stride }, name);
      const sample = (_, at) =>
        whole[(top + Math.floor(at / columns) * stride) * width + left + (at % columns) * stride];
      expect(part.join(), name).toBe(part.map(sample).join());
    }
    expect(digestOf(world)).toBe(digest);
  });
  await fc.assert(same, { numRuns: 20 });
});

describe('with or without red-green colour blindness', () => {
  it.each([
    ['summer', {}],
    ['autumn', AUTUMN],
    ['winter', MIDWINTER],
  ])('the animals stand out against every land in %s, dim or bright', (_, season) => {
    for (const land of Object.keys(LANDS).filter((name) => name !== 'water')) {
      for (const ground of [40, 100, 160]) {
        const colour = landColour(land, { ...season, ground: groundOf(ground) });
        expect.soft(leastDifference(colour, colours.GRAZER_COLOUR), `${land} ${ground}`).toBeGreaterThan(20);
        expect.soft(leastDifference(colour, colours.HUNTER_COLOUR), `${land} ${ground}`).toBeGreaterThan(10);
      }
    }
  });

  it('every two things in the legend of the trades are told apart', () => {
    for (const [a, b] of pairsOf(colours.WILD_COLOURINGS[0].swatches)) {
      expect.soft(leastDifference(a.colour, b.colour), `${a.label}, ${b.label}`).toBeGreaterThan(10);
    }
  });

  it('the trades are told apart in the panels', () => {
    const { PLANT_COLOUR, WOOD_COLOUR, GRAZER_COLOUR, HUNTER_COLOUR } = colours;
    for (const [a, b] of pairsOf([PLANT_COLOUR, WOOD_COLOUR, GRAZER_COLOUR, HUNTER_COLOUR])) {
      expect.soft(leastDifference(a, b), `${a}, ${b}`).toBeGreaterThan(10);
    }
  });

  const inFlavours = (sceneFor) =>
    Array.from({ length: 64 }, (_, flavour) => colourAt(sceneOf({ bots: sceneFor(flavour) }), 10, 10, 'flavour'));
  const palates = () =>
    inFlavours((palate) => [bot('grazer', { x: 10, y: 10, genome: genomeOf('grazer').with(62, palate) })]);
  const flavours = () => inFlavours((flavour) => carpet(LEAF, { genome: genomeOf('plant').with(61, flavour) }));

  it.each([
    ['palates an eighth', 8, palates],
    ['flavours a quarter', 16, flavours],
  ])('%s of the circle apart, or more, are told apart', (_, least, paint) => {
    const ring = paint();
    for (const [a, b] of pairsOf([...ring.keys()]).filter(([a, b]) => b - a >= least && b - a <= 64 - least)) {
      expect(leastDifference(ring[a], ring[b]), `${a}, ${b}`).toBeGreaterThan(10);
    }
  });

  it('a hunter is told from a grazer of any palate', () => {
    const hunter = colourAt(sceneOf({ bots: [bot('hunter', { x: 10, y: 10 })] }), 10, 10, 'flavour');
    for (const grazer of palates()) expect(leastDifference(hunter, grazer), grazer).toBeGreaterThan(10);
  });

  it('forest differs from grass in every season, and winter from summer', () => {
    for (const season of [{}, AUTUMN, MIDWINTER]) {
      expect.soft(leastDifference(landColour('grass', season), landColour('forest', season))).toBeGreaterThan(10);
    }
    for (const land of ['bare', 'grass', 'forest']) {
      expect.soft(leastDifference(landColour(land), landColour(land, MIDWINTER)), land).toBeGreaterThan(10);
    }
  });
});

it.each(Object.keys(LANDS))('paints %s calmly, and as its legend shows it', (land) => {
  const { colour } = colours.WILD_COLOURINGS[0].swatches.find(({ label }) => label.toLowerCase() === land);
  const inner = picture(sceneOf(LANDS[land]), { left: 4, top: 4, columns: 8, rows: 8, stride: 1 });
  for (const pixel of new Set(inner)) expect(leastDifference(hexOf(pixel), colour)).toBeLessThan(4);
});

it('paints land lighter the more sun it gets, in every channel, and darkest at night', () => {
  for (const scene of Object.values(LANDS).flatMap((land) => [land, { ...land, ...MIDWINTER }])) {
    const shore = { walls: cells(({ x }) => x < 9).map((cell) => ({ ...cell, water: true })) };
    const lit = [0, 24, 1000].map((sun) =>
      picture(
        sceneOf({ ...(scene.bots ? {} : shore), ...scene, params: { ...scene.params, sunTop: sun, sunBottom: sun } }),
        WHOLE,
      ),
    );
    const [dark, plain, bright] = lit.map((pixels) => new Uint8Array(pixels.buffer));
    expect(plain.every((value, at) => at % 4 === 3 || (dark[at] < value && value < bright[at]))).toBe(true);
  }
  const world = wildOf({ width: 96, height: 8, bots: [], params: { sunPace: 10, daylight: 50 } });
  expect(lch(colourAt(world, 72, 4)).l).toBeLessThan(lch(colourAt(world, 24, 4)).l / 2);
});

it("does not take an animal's organs for thorns, even across a joined edge", () => {
  const organs = [6, 7].map((direction) => ({ direction, genome: THORN }));
  const bare = colourAt(sceneOf({}), 22, 5);
  expect(colourAt(sceneOf({ bots: [bot('grazer', { x: 0, y: 5, organs })] }), 22, 5)).toBe(bare);
  expect(colourAt(sceneOf({ bots: [bot('plant', { x: 0, y: 5, organs })] }), 22, 5)).not.toBe(bare);
});

it('gives thorns one hue on the land, in the charts and in the inspector', () => {
  const { charts, genetics } = sceneOf({}).kind;
  const charted = charts.flatMap(({ series }) => series).find(({ stat }) => stat === 'spikes');
  for (const { colour } of [charted, genetics.organRoles.spike]) {
    expect(Math.abs(lch(colour).h - lch(landColour('thorns')).h)).toBeLessThan(15);
  }
  for (const [a, b] of pairsOf(Object.values(genetics.organRoles))) {
    expect(leastDifference(a.colour, b.colour), `${a.noun}, ${b.noun}`).toBeGreaterThan(10);
  }
});

it('gives a grazer the colour of the flavour that suits it', () => {
  const world = sceneOf({
    bots: [
      bot('plant', { x: 2, y: 2, genome: genomeOf('plant').with(61, 20).with(62, 50) }),
      bot('grazer', { x: 8, y: 2, genome: genomeOf('grazer').with(61, 50).with(62, 20) }),
      bot('grazer', { x: 14, y: 2, genome: genomeOf('grazer').with(61, 20).with(62, 50) }),
    ],
  });
  const [plant, suited, other] = [2, 8, 14].map((x) => lch(colourAt(world, x, 2, 'flavour')).h);
  expect(Math.abs(plant - suited)).toBeLessThan(20);
  expect(Math.abs(plant - other)).toBeGreaterThan(60);
});

it('gives a body one colour, across a joined edge, and its neighbour another', () => {
  const row = (y) => [23, 0, 1].map((x) => bot('plant', { x, y, wood: true, stem: x === 23 ? null : 6 }));
  const world = sceneOf({ bots: [...row(4), ...row(14)] });
  const coloursIn = (y) => [23, 0, 1].map((x) => colourAt(world, x, y, 'body'));
  for (const [a, b] of pairsOf(coloursIn(4))) expect(leastDifference(a, b)).toBeLessThan(4);
  expect(leastDifference(coloursIn(4)[1], coloursIn(14)[1])).toBeGreaterThan(4);
});

it('shows walls and carrion, and dims all but a highlighted clade', () => {
  const world = sceneOf({
    walls: [{ x: 2, y: 2 }],
    food: [{ x: 8, y: 2, energy: 50 }],
    bots: [bot('grazer', { x: 14, y: 2 })],
  });
  for (const [a, b] of pairsOf([2, 8, 14, 20].map((x) => colourAt(world, x, 2)))) {
    expect(leastDifference(a, b)).toBeGreaterThan(10);
  }
  const lightness = (colouring) => lch(colourAt(world, 14, 2, colouring)).l;
  expect(lightness('band 7')).toBeLessThan(lightness('family') * 0.6);
});

it("measures an animal's age against its own life span", () => {
  const at = (age, animalAge) =>
    colourAt(sceneOf({ params: { animalAge }, bots: [bot('hunter', { x: 2, y: 2, age })] }), 2, 2, 'age');
  expect(at(100, 200)).toBe(at(200, 400));
  expect(at(100, 200)).not.toBe(at(100, 400));
});
