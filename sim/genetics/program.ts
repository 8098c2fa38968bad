// What a genome can do, from the command table alone.

import { anyOf, sentence } from '../core/words.ts';
import {
  type Command,
  commandFor,
  commandNamed,
  DIRECTION,
  type InstructionSet,
  type Organs,
} from './instruction-set.ts';
import type { Branch, FlowNode, GeneFacts, GeneRole, Genome, GrownOrgan, Program } from './messages.ts';

function reachableIn(genome: Genome, instructions: InstructionSet, starts: readonly number[]): number[] {
  const found = new Set(starts);
  for (const position of found) {
    const outcomes = commandFor(instructions, genome[position])?.outcomes ?? [{ advance: genome[position] }];
    for (const { advance } of outcomes) found.add((position + advance) % instructions.length);
  }
  return [...found].sort((a, b) => a - b);
}

/** The command that the jumps from a position lead to, or null if they loop for ever. */
function commandFrom(genome: Genome, instructions: InstructionSet, from: number): number | null {
  for (let position = from % instructions.length, jumps = 0; jumps < instructions.length; jumps++) {
    if (commandFor(instructions, genome[position])) return position;
    position = (position + genome[position]) % instructions.length;
  }
  return null;
}

function branchesOf(genome: Genome, instructions: InstructionSet, position: number, { outcomes }: Command): Branch[] {
  const ways = [...Map.groupBy(outcomes, ({ advance }) => commandFrom(genome, instructions, position + advance))];
  const crowded = ways.filter(([, taking]) => taking.length > 2);
  return ways.map(([to, taking]) => {
    const names = taking.map(({ name }) => name);
    const isTheRest = crowded.length === 1 && taking.length > 2;
    return { to, outcomes: names, label: ways.length === 1 ? '' : isTheRest ? 'otherwise' : `if ${anyOf(names)}` };
  });
}

function factsOf(genome: Genome, instructions: InstructionSet, program: Omit<Program, 'genes'>): GeneFacts[] {
  const { length } = instructions;
  const uses = genome.map((): [GeneRole, meaning: string][] => []);
  const directions = genome.map((): number | null => null);
  for (const position of program.reachable) {
    const node = program.nodes.find((each) => each.position === position);
    const gene = genome[position];
    uses[position].push(
      node
        ? ['command', `${sentence(node.label)} ${commandFor(instructions, gene)?.help}`]
        : ['jump', `Jumps ${gene} ahead, to gene ${(position + gene) % length}.`],
    );
  }
  for (const { position, command, direction, operand } of program.nodes) {
    if (operand === null) continue;
    const noun = commandNamed(instructions, command).operand?.noun;
    const use = direction === null ? `Is the ${noun} for` : 'Aims';
    directions[(position + 1) % length] = direction;
    uses[(position + 1) % length].push(['operand', `${use} the ${command} at gene ${position}: ${operand}.`]);
  }
  for (const { grownAt, genome: genes, role, program: inner } of program.organs) {
    for (const index of genes.keys()) {
      if (inner?.genes[index].role === 'unread') continue;
      const meaning = `Is gene ${index} of ${instructions.organs?.roles[role].noun}, grown at gene ${grownAt}.`;
      uses[(grownAt + 1 + index) % length].push(['organ', meaning]);
    }
  }
  return genome.map((value, position) => ({
    value,
    role: uses[position].at(0)?.[0] ?? 'unread',
    command: program.nodes.find((node) => node.position === position)?.command ?? null,
    direction: directions[position],
    meaning: uses[position].map(([, meaning]) => meaning).join(' ') || 'Is never read.',
  }));
}

function organGrownAt(genome: Genome, grownAt: number, { length, instructions, roleOf }: Organs): GrownOrgan {
  const genes = Array.from({ length }, (_, index) => genome[(grownAt + 1 + index) % genome.length]);
  return { grownAt, genome: genes, role: roleOf(genes), program: instructions && programOf(genes, instructions) };
}

/** Genes reachable from `pointer` count too, since a scene or radiation can leave the pointer anywhere. */
export function programOf(genome: Genome, instructions: InstructionSet, pointer: number = 0): Program {
  const reachable = reachableIn(genome, instructions, [0, pointer]);
  const nodes: FlowNode[] = [];
  const organs: GrownOrgan[] = [];
  for (const position of reachable) {
    const command = commandFor(instructions, genome[position]);
    if (!command) continue;
    const names = (command.readsOperand && command.operand?.names) || null;
    const value = names && genome[(position + 1) % instructions.length] % names.length;
    const operand = names && value !== null ? names[value] : null;
    const organ =
      command.growsOrgan && instructions.organs?.canGrow && organGrownAt(genome, position, instructions.organs);
    if (organ) organs.push(organ);
    nodes.push({
      position,
      command: command.name,
      direction: command.operand === DIRECTION ? value : null,
      operand,
      label: [command.name, organ && instructions.organs?.roles[organ.role].noun, operand].filter(Boolean).join(' '),
      branches: branchesOf(genome, instructions, position, command),
    });
  }
  const program = { reachable, start: commandFrom(genome, instructions, 0), nodes, organs };
  return { ...program, genes: factsOf(genome, instructions, program) };
}
