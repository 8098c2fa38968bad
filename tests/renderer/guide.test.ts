import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { contrastsOf, describeRange, eatersOf, evidenceOf, foodOf } from '../../renderer/genetics/guide/findings.ts';
import { layOutWeb, levelsOf, WEB_WIDTH } from '../../renderer/genetics/guide/web-layout.ts';
import { marksOf } from '../../renderer/stage/differences.ts';

const party = (family, trade = null) => ({ family, trade });
const flow = (eater, eaten, energy) => ({ eater, eaten, energy });
const NO_DEATHS = { starved: 0, old: 0, eaten: 0, overgrown: 0, removed: 0, ages: 0, from: 50, flows: [] };
const account = (family, total) => ({ ...party(family), total: { ...NO_DEATHS, ...total } });

it('keeps kin apart from prey, both in what a family eats and in what eats it', () => {
  const a = party(1);
  const b = party(2);
  const flows = [flow(a, 'sun', 50), flow(a, a, 30), flow(a, b, 20), flow(b, a, 10)];
  expect(foodOf(a, flows)).toEqual([
    { of: 'sun', share: 0.5 },
    { of: 'kin', share: 0.3 },
    { of: b, share: 0.2 },
  ]);
  expect(eatersOf(a, flows)).toEqual([
    { of: 'kin', share: 0.75 },
    { of: b, share: 0.25 },
  ]);
});

it('tells how two lives differ, and says when too few have died', () => {
  const parent = account(1, { old: 100, ages: 9000, flows: [flow(party(1), 'sun', 10)] });
  const child = account(2, { old: 10, eaten: 30, ages: 1200, flows: [flow(party(2), party(1), 10)] });
  expect(contrastsOf(child, parent)).toEqual([
    'It gets 100% of its energy from other families, against 0%.',
    'Its life is shorter: 30 ticks, against 90.',
    '75% of them are eaten, against 0%.',
  ]);
  expect(contrastsOf(parent, parent)).toEqual(['Their diets, life spans and deaths are much alike.']);
  const rare = account(2, { eaten: 4, ages: 8 });
  expect(contrastsOf(rare, parent)).toEqual(['Too few of them have died for their lives to be compared.']);
  expect(evidenceOf(rare)).toBe('From only 4 deaths since tick 50: too few to be sure.');
});

it('says where a family lives only from enough of it', () => {
  const range = (members) => ({ columns: 2, rows: 2, members, light: { own: 15, all: 10 } });
  expect(describeRange(range([0, 90, 10, 0]))).toMatch(/mostly in the north-east\. It gets 50% more sun/);
  expect(describeRange(range([25, 25, 25, 25]))).not.toContain('mostly');
  expect(describeRange(range([0, 3, 0, 0]))).toContain('only 3');
});

it('lays out any web with all its energy, eaters above the sun, and arrows that are twice as thick for four times the energy', async () => {
  const trades = ['plant', 'grazer', 'hunter'];
  const nodes = Array.from({ length: 24 }, (_, id) => ({ ...party(id, trades[id % 3]), members: 1 }));
  const anyNode = fc.constantFrom(...nodes);
  const anyFlow = fc.record({
    eater: anyNode,
    eaten: fc.oneof(anyNode, fc.constantFrom('sun', 'food')),
    energy: fc.integer({ min: 1, max: 1000 }),
  });
  const total = (list) => list.reduce((sum, { energy }) => sum + energy, 0);
  await fc.assert(
    fc.property(fc.array(anyFlow, { minLength: 1, maxLength: 40 }), (flows) => {
      const { boxes, links, arrows } = layOutWeb({ trades, nodes, flows });
      const shown = flows.filter(({ eaten }) => eaten.members || boxes.some(({ source }) => source === eaten));
      expect(total(links)).toBe(total(shown));
      expect(boxes.every(({ x, width }) => x > -0.01 && x + width < WEB_WIDTH + 0.01)).toBe(true);
      expect(arrows.every(({ from, to, path }) => (!from.source || to.y < from.y) && !path.includes('NaN'))).toBe(true);
      const scales = arrows
        .filter(({ thickness }) => thickness > 1.25)
        .map((each) => each.thickness ** 2 / each.energy);
      for (const scale of scales) expect(scale).toBeCloseTo(scales[0]);
    }),
    { numRuns: 30 },
  );
});

it('calls a meal main if it is the largest from the level beneath, or a third of all and not of kin', () => {
  const [a, b, hunter] = [1, 2, 3].map((id) => party(id));
  const flows = [flow(a, 'sun', 50), flow(a, 'food', 40), flow(b, 'sun', 90), flow(b, 'food', 10)];
  flows.push(flow(hunter, hunter, 90), flow(hunter, a, 6), flow(hunter, b, 4));
  const { arrows } = layOutWeb({ trades: [], nodes: [a, b, hunter], flows });
  const energies = (isMain) => arrows.filter((each) => each.isMain === isMain).map(({ energy }) => energy);
  expect(energies(true)).toEqual([90, 50, 40, 6]);
  expect(energies(false)).toEqual([90, 10]);
});

it('does not take a family that eats its kin for a hunter', () => {
  const cannibal = party(1);
  const hunter = party(2);
  const flows = [flow(cannibal, cannibal, 90), flow(cannibal, 'sun', 10), flow(hunter, cannibal, 5)];
  expect(levelsOf({ trades: [], nodes: [cannibal, hunter], flows })).toEqual([[cannibal], [hunter]]);
});

it('leaves each cell that differs in its own colour, and veils what is far from any', () => {
  const view = { left: 5, top: 3, columns: 60, rows: 40, stride: 1 };
  const differs = new Uint8Array(60 * 40);
  differs[10 * 60 + 20] = 1;
  for (const scale of [1, 3, 40]) {
    const { view: drawn, pixels } = marksOf({ view, differs }, scale);
    const dot = (cells, from) => Math.floor((cells + 0.5 - from) / drawn.stride);
    const markAt = (x, y) => pixels[dot(y, drawn.top) * drawn.columns + dot(x, drawn.left)];
    expect([markAt(25, 13), markAt(60, 38) >>> 24 > 128]).toEqual([0, true]);
  }
});
