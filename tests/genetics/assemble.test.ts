// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { assemble } from '../../sim/genetics/assemble.ts';
import { foldedText } from '../../sim/genetics/folding.ts';
import { COMPASS } from '../../sim/genetics/genome.ts';
import { listingOf } from '../../sim/genetics/listing.ts';
import { oneLine } from '../../sim/genetics/messages.ts';
import { programOf } from '../../sim/genetics/program.ts';
import { anyConditions, anyGenome, DEFAULTS, filled, genesOf, under } from './support.ts';

it('gives back any genome from its listing and from its one line, under any conditions', async () => {
  await fc.assert(
    fc.property(anyGenome, anyConditions, anyConditions, fc.string(), (genome, written, read, name) => {
      expect(genesOf(listingOf(programOf(genome, written.instructions), written.instructions), read)).toEqual(genome);
      expect(genesOf(oneLine({ name, genome }))).toEqual(genome);
    }),
    { numRuns: 300 },
  );
});

it.each([
  '20 30 62',
  '2.000e+01\n3.000e+01\n6.200e+01',
  '```csv\n２０,30,62\n```',
  '20,30,62',
  '20; 30; 62;',
  '[20, 30, 62]',
  '(20\t30\t62)',
  '{20,30,62,,,}',
  '\ufeff20\r\n30\r\n\r\n62\r\n',
  '[\n  20,\n  30,\n  62\n]',
  '"20","30","62"',
  '"genome": [20, 30, 62],',
  'best = np.array([20, 30, 62])',
  'Uint8Array(3) [ 20, 30, 62 ]',
  '20\u00a030\u200b 062.0 # a plant',
])('reads the numbers %j', (text) => {
  expect(genesOf(text)).toEqual(filled([20, 30, 62]));
});

const faultsIn = (text, conditions = DEFAULTS) =>
  assemble(text, conditions.instructions).faults.map(({ from, to, message }) => [text.slice(from, to), message]);

it.each([
  ['20 30 64', '64', /^Gene 2 .* from 0 to 63, not 64/],
  ['20\n-1', '-1', /^Gene 1 .* not -1/],
  ['20 1.5', '1.5', /^Gene 1 .* whole number/],
  ['20 x 30', 'x', /^Gene 1 .* not "x"/],
  [',30,62', ',', /^Gene 0 .* missing/],
  ['20,#N/A,62', '#N/A', /^Gene 1 /],
  ['NaN,30,62', 'NaN', /^Gene 0 /],
  ['20,30,,62', ',,', /^Gene 2 .* missing/],
  [`${'1 '.repeat(64)}7 8`, '7', /gene 64 .* one too many/],
  ['rest\n'.repeat(65), 'rest', /gene 64 .* one too many/],
  ['# nothing', '', /no genes/],
  ['1 '.repeat(30_000), '', /too long/],
  ['rest\nphotosinthesise', 'photosinthesise', /Did you mean photosynthesise/],
  ['look nort', 'nort', /Did you mean north/],
  ['look north east', 'east', /one word too many/],
  ['rest north', 'north', /takes no direction/],
  ['again: rest\ngoto agin', 'agin', /Did you mean again/],
  ['goto nowhere', 'nowhere', /no label/],
  ['a: rest\na: rest', 'a:', /is taken/],
  ['a: move east\nif food goto a', 'food', /Choose from blocked, moved/],
  ['a: move east\nif moved goto a\nif moved goto a', 'moved', /already/],
  ['a: rest\nif food goto a', 'if food goto a', /must follow a command/],
  ['a: look east\nif food a', 'if food a', /written like/],
  ['grow spike north', 'grow spike north', /no such spike/],
  ['grow leaf', 'grow leaf', /Say where/],
  [`goto far\n1 1 1 1\nfar: ${'1 '.repeat(59)}`, 'goto far', /cannot reach gene 5/],
])('marks the fault in %j', (text, place, message) => {
  expect(faultsIn(text)).toEqual([[place, expect.stringMatching(message)]]);
});

it('marks the faults of several lines at once', () => {
  expect(faultsIn('lok east\nrest\nmove up').map(([place]) => place)).toEqual(['lok', 'up']);
});

it('lays a command out as the rules need it, in any letter case', () => {
  // Blocked moves the pointer by 2, to a jump back to 0. Moved moves it by 3, to the next line.
  expect(genesOf('Top: MOVE sw\n  If Blocked GOTO top\nbask')).toEqual(filled([10, 5, 62, 20, 60]));
});

it('answers any text with genes or faults', async () => {
  const words = [
    'look',
    'grow',
    'breed',
    'if',
    'goto',
    'a:',
    'a',
    ':',
    'north',
    'jaw',
    'food',
    'born',
    '7',
    '\n',
    '\n',
  ];
  const anyText = fc.oneof(
    fc.string(),
    fc.array(fc.constantFrom(...words), { maxLength: 60 }).map((each) => each.join(' ')),
  );
  await fc.assert(
    fc.property(anyText, (text) => {
      const { genome, faults } = assemble(text, DEFAULTS.instructions);
      if (genome) expect(genome.filter((gene) => Number.isInteger(gene) && gene >= 0 && gene < 64)).toHaveLength(64);
      else expect(faults.length).toBeGreaterThan(0);
    }),
    { numRuns: 2000 },
  );
});

const OUTCOMES = {
  look: ['empty', 'stranger', 'kin', 'food', 'self', 'wall'],
  move: ['blocked', 'moved'],
  bite: ['nothing', 'bot', 'food', 'self'],
  breed: ['failed', 'born'],
};

it('makes every branch of a program lead where it says', async () => {
  const anyLine = fc.record({
    command: fc.constantFrom(...Object.keys(OUTCOMES)),
    direction: fc.nat(7),
    targets: fc.array(fc.option(fc.nat(20), { freq: 2 }), { minLength: 6, maxLength: 6 }),
  });
  await fc.assert(
    fc.property(fc.array(anyLine, { minLength: 1, maxLength: 5 }), (lines) => {
      const text = lines.flatMap(({ command, direction, targets }, index) => [
        `line${index}: ${command} ${COMPASS[direction]}`,
        ...OUTCOMES[command].flatMap((outcome, at) =>
          targets[at] === null ? [] : `if ${outcome} goto line${targets[at] % lines.length}`,
        ),
      ]);
      const { nodes } = programOf(genesOf(text.join('\n')), DEFAULTS.instructions);
      const nodeOf = new Map([[0, nodes[0]]]);
      for (const [index, node] of nodeOf) {
        const { command, direction, targets } = lines[index];
        expect(node).toMatchObject({ command, direction });
        for (const [at, outcome] of OUTCOMES[command].entries()) {
          const goal = (targets[at] ?? index + 1) % lines.length;
          const { to } = node.branches.find(({ outcomes }) => outcomes.includes(outcome));
          if (!nodeOf.has(goal))
            nodeOf.set(
              goal,
              nodes.find(({ position }) => position === to),
            );
          expect(nodeOf.get(goal).position).toBe(to);
        }
      }
      expect(new Set(nodeOf.values()).size).toBe(nodeOf.size);
    }),
    { numRuns: 1000 },
  );
});

it('designs each organ for each side, and each jaw for each aim', () => {
  const grown = (text, conditions = DEFAULTS) => programOf(genesOf(text, conditions), conditions.instructions);
  for (const [direction, side] of COMPASS.entries()) {
    for (const role of ['leaf', 'muscle']) {
      expect(grown(`grow ${role} ${side}`)).toMatchObject({ nodes: [{ direction }], organs: [{ role }] });
    }
    for (const aim of COMPASS) {
      const { nodes } = grown(`grow jaw ${side} biting ${aim}`).organs[0].program;
      expect(nodes.at(-1).label).toBe(`bite ${aim}`);
    }
    const spike = grown(`grow spike ${side}`, under({ organs: 'simple' }));
    expect([spike.organs[0].genome[0] % 3, spike.organs[0].genome[0] % 8]).toEqual([2, direction]);
  }
});

it('folds a genome into a fresh program with the same flow chart', async () => {
  /** Commands are numbered as they are first met. */
  const chartOf = (genome, conditions) => {
    const { start, nodes, organs } = programOf(genome, conditions.instructions);
    const met = [start];
    const numberOf = (to) => (met.includes(to) ? met.indexOf(to) : met.push(to) - 1);
    const chart = [];
    for (const position of met) {
      const node = nodes.find((each) => each.position === position);
      const organ = organs.find(({ grownAt }) => grownAt === position);
      chart.push(
        node && [node.label, organ?.genome, node.branches.map(({ outcomes, to }) => [outcomes, numberOf(to)])],
      );
    }
    return chart;
  };
  let fitted = 0;
  await fc.assert(
    fc.property(anyGenome, anyConditions, (genome, conditions) => {
      fc.pre(conditions.params.organs !== 'none');
      const { genome: fresh, faults } = assemble(
        foldedText(programOf(genome, conditions.instructions), conditions.instructions),
        conditions.instructions,
      );
      if (faults) return void expect(faults[0].message).toMatch(/too many|no gene is free/);
      expect(chartOf(fresh, conditions)).toEqual(chartOf(genome, conditions));
      fitted++;
    }),
    { numRuns: 400 },
  );
  expect(fitted).toBeGreaterThan(100);
});
