// The language and the explanations on a machine with a facing, traits and buds.
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { withDefaults } from '../../sim/core/params.ts';
import { assemble } from '../../sim/genetics/assemble.ts';
import { foldedText } from '../../sim/genetics/folding.ts';
import { listingOf } from '../../sim/genetics/listing.ts';
import { inReadingOrder } from '../../sim/genetics/messages.ts';
import { programOf } from '../../sim/genetics/program.ts';
import { describeLife } from '../../sim/genetics/sentences.ts';
import { CREATURES } from '../../sim/worlds/wild/creatures.ts';
import { wildInstructions } from '../../sim/worlds/wild/instructions.ts';
import { WILD_PARAMS } from '../../sim/worlds/wild/params.ts';
import { anyWildGenome, filled, genesOf as genesUnder } from './support.ts';

const instructions = wildInstructions(withDefaults(WILD_PARAMS, {}));
const genesOf = (text) => genesUnder(text, { instructions });
const programFor = (text) => programOf(genesOf(text), instructions);
const wordsFor = (text) => describeLife(programFor(text), instructions).join(' ');
const sourceOf = (name) => CREATURES.find((each) => each.name === name).text;

const ANIMAL = '40 0 17 16 15 0 4 3 2 1 45 44 14 30 4 11 0 0 8 10 0 2 4 35 1 1 40 2 36 1 10 4 32 31';

it.each([
  ['Grass', '25 1 1 45 44 59 30 1 56', 0],
  ['Shrub', '25 1 1 25 1 1 45 44 56 50 7 0 1 30 1 49', 0],
  ['Grazer', ANIMAL, 40],
  ['Hunter', ANIMAL, 56],
])('assembles the source of %s to the genes of that founder', (name, genes, trade) => {
  expect(genesOf(sourceOf(name))).toEqual(filled(genes.split(' ').map(Number)).with(63, trade));
});

it.each([
  ['Grass', 'A plant of flavour 0. Grows leaves, and scatters seeds when it has at least 138 energy.'],
  [
    'Shrub',
    'A plant of flavour 0. Grows leaves, buds into a woody body when it has at least 138 energy, and scatters seeds when it can.',
  ],
  [
    'Grazer',
    'A grazer with a taste for flavour 0. Roams in search of leaves, turns half right when its way is blocked, backs away from hunters, and breeds when it has at least 138 energy. Eats the leaves that it finds.',
  ],
  [
    'Hunter',
    'A hunter. Roams in search of prey, turns half right when its way is blocked, and breeds when it has at least 138 energy. Eats the prey that it finds.',
  ],
])('tells how %s lives', (name, words) => {
  expect(wordsFor(sourceOf(name))).toBe(words);
});

it.each([
  [
    'flavour 9\nmove ahead\nbite ahead\nbreed left',
    'A plant of flavour 9. Scatters seeds when it can. It tries to move and bite, but a plant cannot. It has no way to gain energy.',
  ],
  [
    'trade hunter\ngrow leaf left\nlive: bask\nbud ahead at eat\ngoto live\neat: bite ahead',
    'A hunter. Grows a leaf. It tries to live on light and bud, but a hunter cannot. It has no way to gain energy or to breed.',
  ],
  [
    'trade grazer\npalate 7\nseek own-trade\nbite left\nbreed behind',
    'A grazer with a taste for flavour 7. Seeks other grazers, and breeds when it can. Grazes to the left.',
  ],
  [
    'trade hunter\nstart: seek meal\nif none or far goto start\nturn ahead\nmove behind',
    'A hunter. Backs away from prey within reach. It has no way to gain energy or to breed.',
  ],
])('knows what a trade cannot do: %j', (text, words) => {
  expect(wordsFor(text)).toBe(words);
});

it('finds one gene for each kind of organ in each direction', () => {
  const bearings = ['ahead', 'ahead-right', 'right', 'behind-right', 'behind', 'behind-left', 'left', 'ahead-left'];
  for (const [kind, organ] of ['muscle', 'leaf', 'spike'].entries()) {
    for (const [direction, bearing] of bearings.entries()) {
      const [command, gene] = genesOf(`grow ${organ} ${bearing}`);
      expect([command, gene % 3, gene % 8]).toEqual([25, kind, direction]);
    }
  }
});

it.each([
  ['0%', 0],
  ['50%', 32],
  ['68.75%', 44],
  ['71%', 45],
  ['100%', 63],
])('takes %s for the nearest level', (perCent, level) => {
  expect(genesOf(`feel ${perCent}`).slice(0, 2)).toEqual([45, level]);
});

it('starts a bud at its label, and counts what only the bud reaches', () => {
  const program = programFor('trunk: bud left at tip\ngoto trunk\ntip: bask\ngoto tip');
  expect(program.genes.slice(0, 7).map(({ value }) => value)).toEqual([50, 6, 5, 61, 60, 20, 63]);
  expect(program.reachable).toEqual([0, 3, 4, 5, 6]);
  expect(program.genes[2]).toMatchObject({ role: 'operand', meaning: 'Starts the bud of gene 0 at gene 5.' });
  expect(program.nodes[0].branches.map(({ label, to }) => [label, to])).toEqual([
    ['', 0],
    ['the bud starts', 5],
  ]);
  expect(listingOf(program, instructions)).toContain('bud 6 at g5');
});

it.each([
  ['trade plant', [61, 63]],
  ['trade 32', [62, 63]],
  ['trade 48', [63]],
])('reads only the traits that matter with %s', (trade, read) => {
  const { genes } = programFor(`${trade}\nflavour 12\npalate 40\nrest`);
  expect(genes.slice(61, 63).map(({ value }) => value)).toEqual([12, 40]);
  expect(genes.flatMap(({ role }, position) => (role === 'trait' ? position : []))).toEqual(read);
});

it('routes no jump through a trait', () => {
  // A jump of 5 would be a look, so it needs a free gene to go by.
  const text = (genes) => `goto far\n1 1 1 1\nfar: ${'1 '.repeat(genes - 5)}`;
  expect(genesOf(text(57)).slice(61)).toEqual([0, 0, 0]);
  expect(assemble(text(61), instructions).faults[0].message).toMatch(/no gene is free/);
});

it.each([
  ['trade grazr', /Did you mean grazer/],
  ['trade', /as in "trade hunter"/],
  ['flavour 64', /^Gene 61 .* not 64/],
  ['palate 1\npalate 2', /palate is given already/],
  [`trade hunter\n${'1 '.repeat(64)}`, /gene 63, but the program needs genes 0 to 63/],
  ['feel 101%', /from 0% to 100%/],
  ['a: feel 44\nif no goto a', /has a level, like "feel 50%"/],
  ['bud left at', /as in "bud ahead at start"/],
  ['top: bud left at tip', /Did you mean top/],
  ['move north', /Unknown direction "north"/],
  ['grow leaf', /as in "grow leaf right"/],
])('refuses %j', (text, message) => {
  expect(assemble(text, instructions).faults[0].message).toMatch(message);
});

it('gives back any genome from its listing, and has clean words for it', async () => {
  await fc.assert(
    fc.property(anyWildGenome, (genome) => {
      const program = programOf(genome, instructions);
      expect(genesOf(listingOf(program, instructions))).toEqual(genome);
      const words = [...describeLife(program, instructions), ...program.genes.map(({ meaning }) => meaning)];
      expect(words.filter((each) => !/^(?!.*(undefined|null|NaN|@| {2}| [,.]))[A-Z].*\.$/.test(each))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

it('keeps the flow chart and the traits when it folds the jumps away', async () => {
  const chartOf = (program) => {
    const nodes = inReadingOrder(program);
    const indexOf = (to) => nodes.findIndex(({ position }) => position === to);
    const chart = nodes.map(({ label, branches }) => [label, branches.map(({ label, to }) => [label, indexOf(to)])]);
    return { chart, introduction: describeLife(program, instructions)[0] };
  };
  await fc.assert(
    fc.property(anyWildGenome, (genome) => {
      const program = programOf(genome, instructions);
      const folded = assemble(foldedText(program, instructions), instructions);
      for (const { message } of folded.faults ?? []) expect(message).toMatch(/too many|program needs|no gene is free/);
      fc.pre(!folded.faults);
      expect(chartOf(programOf(folded.genome, instructions))).toEqual(chartOf(program));
    }),
    { numRuns: 100 },
  );
});
