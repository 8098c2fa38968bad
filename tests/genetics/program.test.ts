import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { observeColony, sowDish } from '../../sim/genetics/dish.ts';
import { programOf } from '../../sim/genetics/program.ts';
import { describeLife } from '../../sim/genetics/sentences.ts';
import { listsOf, run, worldOf } from '../support/worlds.ts';
import { anyConditions, anyGenome, colonyOf, DEFAULTS, filled, genesOf, PLANT, under } from './support.ts';

it.each([
  ['a loop of one command', [20, 63], {}, [0, 1]],
  ['a failed breed, which runs its operand', PLANT, {}, [0, 1, 2, 3, 4]],
  ['all six outcomes of a look', [5, 9, 62, 61, 60, 59, 58, 57], {}, [0, 2, 3, 4, 5, 6, 7]],
  ['both outcomes of a move', [10, 9, 62, 61], {}, [0, 2, 3]],
  ['all four outcomes of a bite', [15, 9, 62, 61, 60, 59], {}, [0, 2, 3, 4, 5]],
  ['a grow, past eight organ genes', [25, 20, 7, 0, 0, 0, 0, 0, 0, 55, 54], {}, [0, 9, 10]],
  ['a grow, past two', [25, 20, 1, 61, 60], { organGenes: 2 }, [0, 3, 4]],
  ['a grow, past a simple organ', [25, 1, 62, 61], { organs: 'simple' }, [0, 2, 3]],
  ['nothing but rests', [], {}, Array.from({ length: 64 }, (_, position) => position)],
])('finds the reachable genes of %s', (_, genes, params, reachable) => {
  expect(programOf(filled(genes), under(params).instructions).reachable).toEqual(reachable);
});

it('tells commands, operands, jumps, organ genes and unread genes apart', () => {
  // The organ basks, and jumps 7 back to its start. Its other six genes are never read.
  const { genes, organs } = programOf(filled([10, 6, 1, 25, 20, 7, 9, 9, 9, 9, 9, 9, 52, 51]), DEFAULTS.instructions);
  expect(genes.slice(0, 15).map(({ role }) => role)).toEqual([
    ...['command', 'operand', 'jump', 'command', 'operand', 'organ'],
    ...new Array(6).fill('unread'),
    ...['jump', 'jump', 'unread'],
  ]);
  expect(organs).toMatchObject([{ grownAt: 3, role: 'leaf', program: { reachable: [0, 1] } }]);
});

it('folds jumps away, and labels the branches', () => {
  // Food leads to the bite at 8, a wall into a circle of two jumps, and all else back to the look.
  const genome = filled([5, 0, 62, 61, 60, 3, 58, 7, 15, 0, 54, 53, 52, 51, 1, 63]);
  const [look, bite] = programOf(genome, DEFAULTS.instructions).nodes;
  expect([look.label, bite.label]).toEqual(['look north', 'bite north']);
  expect(look.branches.map(({ label, to }) => [label, to])).toEqual([
    ['otherwise', 0],
    ['if food', 8],
    ['if wall', null],
  ]);
  expect(bite.branches).toMatchObject([{ label: '', to: 0 }]);
});

it('never sees the pointer of a head or an organ at a gene that it called unreachable', async () => {
  await fc.assert(
    fc.property(anyGenome, anyConditions, (genome, conditions) => {
      const { reachable, organs } = programOf(genome, conditions.instructions);
      const { world } = observeColony(under({ ...conditions.params, sunBottom: 40, foodRain: 50_000 }), genome, 1);
      const strays = [];
      world.observer = {
        endOfTurn: () => undefined,
        executed({ organ, position }) {
          const grown = organ && organs.find((each) => each.genome.join() === organ.genome.join());
          const allowed = organ ? (grown.program?.reachable ?? [0]) : reachable;
          if (!allowed.includes(position)) strays.push(position);
        },
      };
      for (let tick = 0; tick < 25; tick++) world.step();
      expect(strays).toEqual([]);
    }),
    { numRuns: 70 },
  );
});

it('calls a gene unread only where the engine runs the same without it', async () => {
  await fc.assert(
    fc.property(anyGenome, anyConditions, fc.integer({ min: 1, max: 63 }), (genome, conditions, shift) => {
      const { genes } = programOf(genome, conditions.instructions);
      const scrambled = genes.map(({ value, role }) => (role === 'unread' ? (value + shift) % 64 : value));
      const [before, after] = [genome, scrambled].map((each) => {
        const { setup, contents } = sowDish(conditions, [each], 1);
        const world = run(worldOf({ ...setup, ...contents }), 30);
        return listsOf(world).bots.map(({ x, y, energy, pointer, organs }) => [x, y, energy, pointer, organs.length]);
      });
      expect(after).toEqual(before);
    }),
    { numRuns: 30 },
  );
});

const wordsFor = (text, seen) =>
  describeLife(programOf(genesOf(text), DEFAULTS.instructions), DEFAULTS.instructions, seen).join(' ');
const GUARD = 'start: photosynthesise\nlook north\nif stranger goto fight\nbreed east\ngoto start\nfight: bite north';

it.each([
  [GUARD, 'Basks, and breeds to the east when it can. Bites strangers to the north.'],
  ['1 63', 'Does nothing: its jumps go round in a circle that holds no command.'],
  ['0', 'Only rests. It has no way to gain energy or to breed.'],
  ['20 63', 'Basks. It has no way to breed.'],
  ['a: move east\nif moved goto a\nbite east', 'Moves east. Bites whatever lies to the east. It has no way to breed.'],
  ['grow leaf south\nlive: breed west\ngoto live', 'Grows a leaf, and breeds to the west when it can.'],
])('puts a program in plain words: %j', (text, words) => {
  expect(wordsFor(text)).toBe(words);
});

it('leaves out of the habits what a colony never came to do', () => {
  const { activity } = colonyOf(genesOf(GUARD), DEFAULTS, 40);
  expect(wordsFor(GUARD, { activity, who: 'a colony' })).toMatch(
    /^Basks, and breeds to the east when it can\. In [\d,]+ turns a colony lived on light, and had \d+ children\. It could also bite, but has not come to that\.$/,
  );
});

it('has clean words for any genome', async () => {
  await fc.assert(
    fc.property(anyGenome, anyConditions, (genome, conditions) => {
      const sentences = describeLife(programOf(genome, conditions.instructions), conditions.instructions);
      expect(sentences.length).toBeGreaterThan(0);
      for (const sentence of sentences) expect(sentence).toMatch(/^(?!.*(undefined|NaN|@| {2}| [,.]))[A-Z].*\.$/);
    }),
    { numRuns: 250 },
  );
});
