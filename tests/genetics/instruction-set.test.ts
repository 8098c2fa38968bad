// A machine that no world has, to show that all of sim/genetics goes by the table that it is given.
import { expect, it } from 'vitest';
import { narrate, resultOf } from '../../sim/genetics/activity.ts';
import { assemble } from '../../sim/genetics/assemble.ts';
import { foldedText } from '../../sim/genetics/folding.ts';
import { instructionSet } from '../../sim/genetics/instruction-set.ts';
import { listingOf } from '../../sim/genetics/listing.ts';
import { programOf } from '../../sim/genetics/program.ts';
import { describeLife } from '../../sim/genetics/sentences.ts';
import { GENETIC_KINDS } from '../../sim/worlds/registry.ts';

const TABLE = {
  sip: { gene: 7, purpose: 'feed', outcomes: { done: { advance: 1 } }, synonyms: ['drink'], habit: 'sips' },
  sniff: {
    gene: 40,
    purpose: 'sense',
    operand: { noun: 'scent', names: ['nectar', 'smoke', 'rain'] },
    outcomes: { none: { advance: 2, occasion: 'no' }, some: { advance: 3, occasion: 'some', narration: 'smells @' } },
    help: 'Smells the air.',
    sensing: 'when it smells % @',
  },
  split: {
    gene: 50,
    purpose: 'breed',
    requires: 'splitting',
    outcomes: { failed: { advance: 1 }, born: { advance: 2 } },
    habit: 'splits',
  },
};
const machine = (splitting) => instructionSet(TABLE, { splitting }, {});
const TEXT = 'start: sniff smoke\nif none goto start\ndrink\nsplit\nif born goto start';

it('assembles, charts, lists and describes a program of other commands', () => {
  const instructions = machine(true);
  const { genome } = assemble(TEXT, instructions);
  // The jump at gene 2 leads back to 0, and each outcome of the split has a jump of its own.
  expect(genome.slice(0, 5)).toEqual([40, 1, 62, 7, 50]);
  const program = programOf(genome, instructions);
  expect(
    program.nodes.map(({ label, direction, branches }) => [label, direction, branches.map(({ to }) => to)]),
  ).toEqual([
    ['sniff smoke', null, [0, 3]],
    ['sip', null, [4]],
    ['split', null, [0]],
  ]);
  expect(program.genes[1].meaning).toBe('Is the scent for the sniff at gene 0: smoke.');
  expect(describeLife(program, instructions)).toEqual(['Sips when it smells some smoke, and splits when it can.']);
  expect(assemble(listingOf(program, instructions), instructions)).toEqual({ genome });
  const folded = programOf(assemble(foldedText(program, instructions), instructions).genome, instructions);
  expect(folded.nodes.map(({ label }) => label)).toEqual(['sniff smoke', 'sip', 'split']);
  const sniff = { organ: null, position: 0, gene: 40, operand: 2, advance: 3 };
  expect(narrate(sniff, resultOf(instructions, sniff), {})).toBe('smells rain');
});

it('takes a command for a jump while the parameter that it requires is off', () => {
  const genome = Array.from({ length: 64 }, (_, position) => (position === 0 ? 50 : 14));
  expect(programOf(genome, machine(false))).toMatchObject({ reachable: [0, 50], nodes: [] });
  expect(assemble('split', machine(false)).faults[0].message).toMatch(/^Unknown command "split"/);
  expect(assemble('sniff north', machine(true)).faults[0].message).toMatch(/^Unknown scent "north"/);
});

it.each(GENETIC_KINDS)(
  'gives each command of $name a gene, and each outcome an advance, of its own',
  ({ genetics }) => {
    for (const commands of [genetics.commands, genetics.organCommands].map(Object.values)) {
      expect(new Set(commands.map(({ gene }) => gene)).size).toBe(commands.length);
      for (const outcomes of commands.map((command) => Object.values(command.outcomes))) {
        expect(new Set(outcomes.map(({ advance }) => advance)).size).toBe(outcomes.length);
      }
    }
  },
);
