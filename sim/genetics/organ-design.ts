// Finds the genes for "grow leaf east". The first gene is both the direction and the organ's first instruction.
import { GENES, type Genome } from './genome.ts';
import {
  type Command,
  commandFor,
  DIRECTION,
  type InstructionSet,
  type Operand,
  type Organs,
} from './instruction-set.ts';
import { programOf } from './program.ts';
import type { OrganRequest } from './statements.ts';

export const ALL_GENES: readonly number[] = Array.from({ length: GENES }, (_, gene) => gene);

/** The genes that give an operand this value. */
export const genesNaming = ({ names }: Operand, value: number): number[] =>
  ALL_GENES.filter((gene) => gene % names.length === value);

/** Yields a genome for each position, with the command there and jumps to it in all the other genes. */
function* candidates(instructions: InstructionSet, command: Command, side: number, aim: number): Generator<Genome> {
  const { length } = instructions;
  const jump = (from: number, to: number): number =>
    ALL_GENES.find((gene) => (from + gene) % length === to && !commandFor(instructions, gene)) ?? 1;
  for (let at = 0; at < length; at++) {
    const body = Array.from({ length }, (_, from) => (from === at ? command.gene : jump(from, at)));
    const aimed = command.operand
      ? genesNaming(command.operand, aim).map((gene) => body.with((at + 1) % length, gene))
      : [body];
    for (const genes of aimed) for (const first of genesNaming(DIRECTION, side)) yield genes.with(0, first);
  }
}

/** Null where there is no such organ under these conditions. */
export function designOrgan({ role, aim }: OrganRequest, side: number, organs: Organs): Genome | null {
  const { instructions } = organs;
  if (!instructions) {
    const gene = genesNaming(DIRECTION, side).find((each) => organs.roleOf([each]) === role);
    return gene === undefined ? null : [gene];
  }
  const command = instructions.commands.find(({ name }) => name === organs.roles[role].command);
  if (!command) return null;
  for (const genes of candidates(instructions, command, side, aim)) {
    // It may idle once at first, and must then run that one command in every turn.
    const { nodes } = programOf(genes, instructions);
    const idlesFirst = commandFor(instructions, genes[0])?.purpose === 'idle';
    const [work, ...others] = nodes.filter(({ position }) => position !== 0 || !idlesFirst);
    const isRight = work?.command === command.name && others.length === 0 && (work.direction ?? aim) === aim;
    if (isRight && nodes.every(({ branches }) => branches.every(({ to }) => to === work.position))) return genes;
  }
  return null;
}
