import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { LEAF_MUTATION, plantedWorld } from '../../bench/diary.ts';
import { mix } from '../../sim/core/random.ts';
import { finish } from '../../sim/core/steps.ts';
import { recentDiets } from '../../sim/genetics/accounts/diets.ts';
import { eraOfTakeover, watchEra } from '../../sim/genetics/chronicle/eras.ts';
import { lineWith } from '../../sim/genetics/chronicle/lines.ts';
import { Inspection } from '../../sim/genetics/chronicle/look.ts';
import { newChronicleNotes } from '../../sim/genetics/chronicle/notes.ts';
import { addHolder } from '../../sim/genetics/chronicle/records.ts';
import { botsSubject } from '../../sim/worlds/bots/chronicle.ts';
import { SMALL } from '../history/support.ts';
import { listsOf, run, worldOf } from '../support/worlds.ts';

it('dates a novelty to the mutation that was planted, though it is sure of it only later', () => {
  const { plantedAt, told } = plantedWorld(1, 1010, LEAF_MUTATION);
  expect(told).toMatchObject([{ kind: 'organs', began: plantedAt, text: expect.stringContaining('one mutant') }]);
  expect(told[0].tick).toBeGreaterThanOrEqual(plantedAt + 1000);
});

it.each([
  [
    'cannibals',
    'its own',
    [
      [1, 1, 900],
      [1, 'sun', 100],
      [1, 2, 50],
    ],
  ],
  [
    'hunters',
    'another',
    [
      [1, 2, 900],
      [1, 'sun', 100],
      [1, 1, 50],
    ],
  ],
])('counts as %s a family that bites %s', (kind, _, meals) => {
  const world = worldOf(SMALL);
  const party = (family) => (typeof family === 'string' ? family : { family, trade: null });
  const flows = meals.map(([eater, eaten, energy]) => ({ eater: party(eater), eaten: party(eaten), energy }));
  // The second has only just parted from the first.
  const families = [
    { id: 1, start: { tick: 50 } },
    { id: 3, parent: 1, start: { tick: 500 } },
  ];
  const diets = recentDiets({ accounts: { statement: () => ({ flows, to: 500 }) }, history: { families } });
  const { novelties } = botsSubject(world.grid, world.setup);
  const ofDiet = novelties.filter(({ name }) => ['hunters', 'cannibals', 'scavengers'].includes(name));
  const look = { dietOf: (id) => diets.get(id) };
  for (const { id } of families)
    expect(ofDiet.filter(({ has }) => has(id, look)).map(({ name }) => name)).toEqual([kind]);
});

it('finds the line of a trait that is inherited, and none for one that is as common by chance', () => {
  const { families, grid } = run(worldOf(SMALL), 800);
  const { sample } = finish(Inspection.take(families, 800));
  const family = families.history.families.find(
    ({ id, members }) =>
      members > 40 && members < sample.length / 3 && families.history.families.every(({ parent }) => parent !== id),
  );
  const line = lineWith(families.tree, sample, (head) => families.familyOf(grid.genotypeOf(head)) === family);
  expect([families.familyOf(line.genotype), line.share]).toEqual([family, family.members / sample.length]);
  for (let salt = 0; salt < 20; salt++) {
    const has = (head) => (mix(head * 20 + salt) >>> 0) % sample.length < family.members;
    expect(lineWith(families.tree, sample, has)).toBeNull();
  }
});

it('names an era once its way of life has lasted, dates it to its start, and counts those that return', () => {
  const { eras } = newChronicleNotes(0);
  const wayAt = (tick) => ((tick >= 2000 && tick < 2500) || (tick >= 4000 && tick < 6000) ? 'thorns' : 'grass');
  const told = [];
  for (let tick = 250; tick <= 8000; tick += 250)
    told.push(watchEra(eras, { name: wayAt(tick), evidence: 'so' }, { tick, families: { history: { firstTick: 0 } } }));
  expect(told.filter(Boolean).map(({ began, text }) => [began, text])).toEqual([
    [250, 'The age of grass. By tick 1,250, so.'],
    [4000, 'The age of thorns. By tick 5,000, so.'],
    [6000, 'The second age of grass. By tick 7,000, so.'],
  ]);
  const takeovers = [10_000, 11_000, 12_000].map(
    (tick) => eraOfTakeover(eras, { id: 1, name: 'Bo' }, tick, tick)?.text,
  );
  expect(takeovers).toEqual([undefined, 'The age of Bo. It is still a time of grass.', undefined]);
});

it('keeps the best since any tick, with when it was first reached', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(30), { minLength: 1, maxLength: 200 }), async (values) => {
      const holders = [];
      for (const [tick, value] of values.entries()) addHolder(holders, { value, tick });
      const bests = values.map((_, from) => holders.find(({ tick }) => tick >= from).value);
      expect(bests).toEqual(values.map((_, from) => Math.max(...values.slice(from))));
      expect(holders[0].firstTick).toBe(values.indexOf(bests[0]));
    }),
  );
});

it('keeps few holders through a long decline', () => {
  const holders = [];
  for (let tick = 0; tick < 500; tick++) addHolder(holders, { value: 1000 - tick, tick });
  expect([holders.length < 50, holders[0].value, holders.at(-1).value]).toEqual([true, 1000, 501]);
});

it('has as records the bots that are there at their ticks', () => {
  const scene = { ...SMALL, width: 32, height: 24 };
  const [body, age] = run(worldOf(scene), 400).records(300);
  const seen = [350, 400].flatMap((tick) => listsOf(run(worldOf(scene), tick)).bots.map((bot) => ({ ...bot, tick })));
  const holderOf = (record) => seen.find(({ x, y, tick }) => x === record.x && y === record.y && tick === record.tick);
  const cellsOf = ({ organs = [] }) => 1 + organs.length;
  const most = (measure) => Math.max(...seen.map(measure));
  expect([holderOf(age).age, Number.parseInt(age.amount, 10)]).toEqual(Array(2).fill(most((bot) => bot.age)));
  expect([cellsOf(holderOf(body)), Number.parseInt(body.amount, 10)]).toEqual(Array(2).fill(most(cellsOf)));
});
