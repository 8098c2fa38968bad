// @module-tag slow
import { describe, expect, it } from 'vitest';
import { restoreSnapshot, saveSnapshot } from '../../sim/core/snapshot.ts';
import { deathsOf } from '../../sim/genetics/accounts/messages.ts';
import { ownerOf } from '../../sim/genetics/grid/reference.ts';
import { tradeOf } from '../../sim/worlds/wild/traits.ts';
import { listsOf, run, worldOf } from '../support/worlds.ts';
import { CALM, referenceOf as referenceBots } from '../worlds/bots/support.ts';
import { genomeOf, referenceOf as referenceWild, wildOf } from '../worlds/wild/support.ts';

const SCENES = {
  bots: { world: 'bots', width: 48, height: 64, params: { sunBottom: 16, sunPace: 0, mutationRate: 0.6 } },
  wild: { world: 'wild', width: 96, height: 96, params: { mutationRate: 0.6, maxAge: 150 } },
};
const MEALS = ['energyFromBites', 'energyFromGrazing', 'energyFromHunting'];

const copyOf = (world, threads = 1) => restoreSnapshot(world.kind, world.setup, saveSnapshot(world), threads);
const webOf = (world, stretch = 'total') => world.query({ ask: 'web', stretch });
const accountOf = (world, family) => world.query({ ask: 'account', family });
const nameOf = (end) => (typeof end === 'string' ? end : `${end.family} ${end.trade}`);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const mealsIn = (stats) => sum(MEALS.map((name) => stats[name] ?? 0));

/** Runs the plain reference, and counts by family what each of its bots does. */
function countPlainly(world, reference, ticks) {
  const { grid, families } = world;
  const counts = {};
  const add = (key, amount) => {
    if (amount > 0) counts[key] = (counts[key] ?? 0) + amount;
  };
  const around = (name, wrapper) => {
    const plain = reference[name].bind(reference);
    reference[name] = (...args) => wrapper(() => plain(...args), ...args);
  };
  for (const bot of reference.bots()) {
    const { x, y } = reference.pointOf(bot.cell);
    const head = grid.cellAt(x, y);
    const family = families.familyOf(grid.genotypeOf(head))?.id ?? 0;
    Object.assign(bot, { family, trade: grid.tradeOf(head), young: grid.youngOf(head) });
  }
  let actor;
  around('takeTurn', (takeTurn, bot) => {
    const before = { ...reference.events };
    actor = bot;
    takeTurn();
    for (const name of ['births', 'buds']) add(`${bot.family} ${name}`, reference.events[name] - before[name]);
    add(`${nameOf(bot)} < sun`, reference.events.energyFromSun - before.energyFromSun);
    add(`${nameOf(bot)} < food`, reference.events.energyFromFood - before.energyFromFood);
  });
  around('bite', (bite, bot, ...rest) => {
    const victim = ownerOf(reference.thingAt(rest.at(-1)));
    const before = mealsIn(reference.events);
    const advance = bite();
    if (victim) add(`${nameOf(bot)} < ${nameOf(victim)}`, mealsIn(reference.events) - before);
    return advance;
  });
  around('addBot', (addBot, _cell, _energy, genome) => {
    const trade = actor.trade && tradeOf(genome);
    return Object.assign(addBot(), { family: trade === actor.trade ? actor.family : 0, trade, young: 0 });
  });
  around('giveBirth', (giveBirth, parent) => {
    parent.young++;
    giveBirth();
  });
  around('die', (die, bot) => {
    const byOthers = actor.trade === 'plant' ? 'overgrown' : 'eaten';
    add(`${bot.family} ${bot !== actor ? byOthers : bot.energy > 0 ? 'old' : 'starved'}`, 1);
    add(`${bot.family} ages`, bot.age);
    add(`${bot.family} young`, bot.young);
    add(`${bot.family} parents`, Number(bot.young > 0));
    die();
  });
  run(reference, ticks);
  return counts;
}

describe.each([
  ['bots', referenceBots, ['starved', 'old', 'eaten', 'sun', 'food']],
  ['wild', referenceWild, ['starved', 'old', 'eaten', 'overgrown', 'buds', 'sun', 'food', 'plant', 'grazer']],
])('the accounts of the %s', (name, referenceOf, expected) => {
  it('are what the plain reference counts, family by family', () => {
    const world = run(worldOf(SCENES[name]), 300);
    const plain = countPlainly(world, referenceOf(world), 49);
    world.families.accounts.restart();
    const statement = run(world, 49).families.accounts.statement('total');
    const counted = statement.flows.map(({ eater, eaten, energy }) => [`${nameOf(eater)} < ${nameOf(eaten)}`, energy]);
    for (const { id } of world.descent().clades) {
      const { from, to, flows, ...tally } = statement.of(id);
      counted.push(...Object.entries(tally).map(([what, amount]) => [`${id} ${what}`, amount]));
    }
    expect(Object.fromEntries(counted.filter(([, amount]) => amount > 0))).toEqual(plain);
    expect(Object.keys(plain).map((key) => key.split(' ').at(-1))).toEqual(expect.arrayContaining(expected));
    expect(new Set(statement.flows.map(({ eater }) => eater.family)).size).toBeGreaterThan(3);
  });

  it('add up to the statistics, on any threads, however often they are read and stored', () => {
    const unseen = worldOf(SCENES[name], { threads: 2 });
    let watched = worldOf(SCENES[name]);
    const rows = [];
    for (let tick = 1; tick <= 730; tick++) {
      rows.push(run(unseen, 1).stats());
      run(watched, 1);
      if (tick % 37 === 0) webOf(watched);
      if (tick % 311 === 0) watched = copyOf(watched);
    }
    expect(watched.families.history.lastId).toBeGreaterThan(watched.families.history.families.length);
    for (const [stretch, from] of Object.entries({ total: 0, recent: 600 })) {
      const web = webOf(watched, stretch);
      const total = (stat) => sum(rows.slice(from).map((row) => row[stat] ?? 0));
      const energy = (isFrom) => sum(web.flows.filter(({ eaten }) => isFrom(eaten)).map((flow) => flow.energy));
      const statement = watched.families.accounts.statement(stretch);
      const tallies = watched.descent().clades.map(({ id }) => statement.of(id));
      expect(web).toEqual({ ...webOf(unseen, stretch), from, to: 730 });
      expect(sum(web.nodes.map(({ members }) => members))).toBe(watched.stats().population);
      expect(energy((eaten) => eaten === 'sun')).toBe(total('energyFromSun'));
      expect(energy((eaten) => eaten === 'food')).toBe(total('energyFromFood'));
      expect(energy((eaten) => typeof eaten !== 'string')).toBe(sum(MEALS.map(total)));
      expect(sum(tallies.map(deathsOf))).toBe(total('deaths'));
      for (const stat of ['births', 'buds']) expect(sum(tallies.map((tally) => tally[stat]))).toBe(total(stat));
    }
    expect(watched.families.history.accounts).toEqual(unseen.families.history.accounts);
  });
});

it('names a few hunters among many plants, and gives every family one trade', () => {
  const many = (count, trade, y) =>
    Array.from({ length: count }, (_, at) => ({
      ...{ x: at % 64, y: y + Math.floor(at / 64) },
      ...{ genome: genomeOf(trade), energy: 100 },
    }));
  const params = { upkeep: 0, animalUpkeep: 0 };
  const still = run(
    wildOf({ width: 64, height: 64, params, bots: [...many(3000, 'plant', 0), ...many(13, 'hunter', 60)] }),
    50,
  );
  const named = webOf(still).nodes.map(({ family, trade, members }) => [family > 0, trade, members]);
  expect(named.sort()).toEqual([
    [true, 'hunter', 13],
    [true, 'plant', 3000],
  ]);

  const world = run(wildOf({ ...SCENES.wild, params: { mutationRate: 1 } }), 200);
  const { grid, families } = world;
  const bots = listsOf(world).bots.map(({ x, y, genome }) => ({
    genotype: grid.genotypeOf(grid.cellAt(x, y)),
    genome,
  }));
  const strays = bots.filter(({ genotype }) => families.tree.inheritedLabel(genotype) && !families.familyOf(genotype));
  expect(strays.length).toBeGreaterThan(0);
  for (const { genotype, genome } of bots)
    expect([undefined, tradeOf(genome)]).toContain(families.familyOf(genotype)?.trade);
});

describe('a creature that is released under a name', () => {
  const EMPTY = { width: 32, height: 16, bots: [], params: { ...CALM, upkeep: 0, maxAge: 0 } };
  const stroke = (world, brush, x, more = {}) => world.plan({ brush, size: 1, path: [[x, 3]], ...more }).apply();
  const familiesOf = (world) =>
    world.descent().clades.flatMap(({ label, family }) => (family ? [[label, family.members]] : []));

  it('is one family, which later releases of the same genes join', () => {
    const world = worldOf(EMPTY);
    stroke(world, 'release', 1, { genome: [1], strain: 'Bob' });
    stroke(run(world, 7), 'release', 3, { genome: [1], strain: 'Bob' });
    stroke(world, 'release', 5, { genome: [2], strain: 'Bob' });
    stroke(world, 'release', 7, { genome: [2], strain: 'sun' });
    stroke(world, 'release', 9, { genome: [3] });
    const expected = [
      ['Bob', 2],
      ['Bob 2', 1],
      ['sun 2', 1],
    ];
    expect(familiesOf(world)).toEqual(expected);
    expect(familiesOf(run(copyOf(world), 100))).toEqual(expected);
  });

  it('is remembered when it has died out, with where it lived, and without the founders that left no line', () => {
    const world = worldOf(EMPTY);
    for (const x of [29, 30, 31]) stroke(world, 'release', x, { genome: [1], strain: 'Bob' });
    run(world, 60);
    for (const x of [29, 30, 31]) stroke(world, 'erase', x);
    const { total, range, ...account } = accountOf(run(world, 300), 1);
    expect(account).toMatchObject({ name: 'Bob', isReleased: true, members: 0, recent: { removed: 0 } });
    expect(total).toMatchObject({ from: 0, to: 360, removed: 3, ages: 180 });
    expect(range).toMatchObject({ columns: 16, rows: 8, light: { own: 10, all: 10 } });
    expect(range.members.slice(16, 32)).toEqual([...Array(14).fill(0), 1, 2]);
    expect(world.families.founders).toHaveLength(1);
  });

  it('is no family where a founder of another name has the same genes', () => {
    const founders = ['red', 'blue'].map((strain) => ({ genome: [1], strain }));
    expect(familiesOf(worldOf({ ...EMPTY, bots: undefined, founders }))).toEqual([]);
  });

  it('may be a founder, or come by the calendar', () => {
    const world = worldOf({
      ...EMPTY,
      bots: undefined,
      founders: [1, 2].map((gene) => ({ genome: [gene], strain: 'red' })),
      changes: [{ tick: 3, release: { genome: [1], count: 4, strain: 'blue' } }],
    });
    const { population } = world.stats();
    expect(familiesOf(run(world, 5))).toEqual([
      ['red', population],
      ['blue', 4],
    ]);
  });
});
