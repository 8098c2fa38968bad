import { expect, it } from 'vitest';
import { mix } from '../../sim/core/random.ts';
import { conditionsOf } from '../../sim/genetics/genetics.ts';
import { cutOut } from '../../sim/why/cut-out.ts';
import { describeGene } from '../../sim/why/gene-words.ts';
import { GenomeComparison } from '../../sim/why/genomes.ts';
import { judge } from '../../sim/why/judge.ts';
import { openCutOut } from '../../sim/why/replay.ts';
import { conditionsIn } from '../../sim/why/replays.ts';
import { allowingForOthers, chanceOfLead } from '../../sim/why/statistics.ts';
import { geneticKindNamed } from '../../sim/worlds/registry.ts';
import { listsOf, run, worldOf } from '../support/worlds.ts';

const filled = (genes, changes = {}) => Array.from({ length: 64 }, (_, at) => changes[at] ?? genes[at] ?? 0);
const instructionsOf = (world) => conditionsOf(geneticKindNamed(world)).instructions;

function opened(world, box) {
  const genome = filled([]);
  const part = cutOut(world, box, []);
  return openCutOut({ cutOut: part, genome }, { variant: genome, chance: 0 }, conditionsIn(part));
}

it('gives a cut-out the sun, night, season and ground of its place, over an edge too', () => {
  const places = [
    [60, 21],
    [2, 30],
    [7, 26],
  ];
  const world = worldOf({
    width: 64,
    height: 48,
    tick: 70,
    params: { sunTop: 40, sunPace: 2, daylight: 60, year: 90, winter: 50, foodRain: 0, upkeep: 0, maxEnergy: 9000 },
    ground: Array.from({ length: 48 }, (_, y) => Array.from({ length: 64 }, (_, x) => 50 + x + y)),
    bots: places.map(([x, y]) => ({ x, y, energy: 1, genome: [20, 63] })),
  });
  const part = opened(world, { x: 56, y: 16, width: 16, height: 16 });
  const energies = (each) => listsOf(run(each, 100)).bots.map(({ energy }) => energy);
  const real = energies(world);
  expect(new Set(real).size).toBe(3);
  expect(energies(part)).toEqual(real);
});

it('cuts off a stem and an organ that lead out of the box', () => {
  const cell = (x, stem, organs = []) => ({ x, y: 4, energy: 9, genome: filled([]), wood: true, stem, organs });
  const leaves = [0, 1].map((direction) => ({ direction, genome: [1] }));
  const world = worldOf({
    world: 'wild',
    width: 24,
    height: 24,
    bots: [cell(6, 2), cell(7, 2, leaves), cell(8, null)],
  });
  const { bots } = listsOf(opened(world, { x: 0, y: 0, width: 8, height: 8 }));
  expect(bots).toMatchObject([cell(6, 2), cell(7, null, leaves.slice(0, 1))]);
});

it('counts the ways to deal out ranks, ties included', () => {
  expect(chanceOfLead([4, 5, 6], [1, 2, 3])).toBe(1 / 20);
  expect(chanceOfLead([3, 5, 6], [1, 2, 4])).toBe(2 / 20);
  expect(chanceOfLead([1, 1], [0, 1])).toBe(3 / 6);
  expect(chanceOfLead([0, 0], [0, 0])).toBe(1);
  expect(allowingForOthers([0.25, 0.125, 0.5])).toEqual([0.5, 0.375, 0.5]);
});

/** Twelve suspects, in replays that are noise but for the harm of putting gene 7 back. */
function judgeNoise(seed, harm, worthwhile) {
  let draws = 0;
  const noise = () => (mix(mix(seed) + draws++) >>> 0) / 2 ** 32;
  return judge([...Array(12).keys()], worthwhile, async (sets, { count }) =>
    sets.map((genes) => Array.from({ length: count }, () => noise() - (genes.includes(7) ? harm : 0))),
  );
}

it('finds the one gene among many that matters, and none in noise', async () => {
  const trials = (harm, worthwhile) =>
    Promise.all([...Array(20).keys()].map((seed) => judgeNoise(seed, harm, worthwhile)));
  const count = (judgements, verdict) => judgements.filter((each) => each.verdict === verdict).length;
  const named = (await trials(1, 0.4)).map(({ causalGenes }) => String(causalGenes.map(({ gene }) => gene)));
  expect(named.filter((genes) => genes === '7').length).toBeGreaterThanOrEqual(18);
  expect(count(await trials(0, 0.4), 'luck')).toBeGreaterThanOrEqual(19);
  // So much noise could hide a lead this small.
  expect(count(await trials(0, 0.001), 'unclear')).toBeGreaterThanOrEqual(17);
});

it('suspects only genes that are read and that most rivals lack, and puts a decayed path back whole', () => {
  const before = filled([20, 2, 0, 30, 2, 59, 58]);
  const genome = filled(before, { 0: 0, 1: 63, 3: 9, 40: 7 });
  const comparison = new GenomeComparison(genome, before, [filled(before, { 0: 0 })], instructionsOf('bots'));
  expect(comparison.suspects).toEqual([1]);
  expect(comparison.putBack([1])).toEqual(filled(before, { 0: 0, 40: 7 }));
});

it.each([
  ['bots', [15, 0, 62, 61, 60, 59], { 2: 10, 3: 2 }, 2, /^makes it move east when a bite finds nothing/],
  ['bots', [20, 30, 2, 61, 60], { 2: 6, 8: 56 }, 2, /^makes it breed to the west, where it used to breed to the east$/],
  ['wild', [25, 1, 62, 61], { 1: 2, 4: 60 }, 1, /^makes it grow a thorn, where it used to grow a leaf$/],
  [
    'wild',
    [45, 44, 62, 30, 1, 59],
    { 1: 32 },
    1,
    /^makes it scatter seeds when it has at least 100 energy, where it used to need 138/,
  ],
  ['wild', [25, 1, 62, 61], { 61: 9 }, 61, /^changes its flavour from 0 to 9$/],
  ['wild', filled([10, 0, 62, 61], { 63: 40 }), { 63: 56 }, 63, /^makes it a hunter, and not a grazer$/],
])('says what a gene does in %s, case %#', (world, genes, changes, position, words) => {
  const own = filled(genes, changes);
  expect(describeGene(position, own, own.with(position, genes[position] ?? 0), instructionsOf(world))).toMatch(words);
});
