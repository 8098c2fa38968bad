// What a genome can do, from the command table alone.

import { anyOf, sentence } from '../core/words.ts';
import {
  type Command,
  commandFor,
  commandNamed,
  type InstructionSet,
  instructionsFor,
  isDirection,
  type Organs,
  type Trade,
  traitInWords,
} from './instruction-set.ts';
import type { Branch, FlowNode, GeneFacts, GeneRole, Genome, GrownOrgan, Program } from './messages.ts';

/** How far after its command the gene stands that says where a new cell starts. */
export const ENTRY_OFFSET = 2;

/** The value of the operand of the command at this position. */
export const operandAt = (genome: Genome, position: number, { operand }: Command): number =>
  genome[(position + 1) % genome.length] % (operand?.names.length ?? 1);

const entryAt = (genome: Genome, position: number): number => genome[(position + ENTRY_OFFSET) % genome.length];

function reachableIn(genome: Genome, instructions: InstructionSet, starts: readonly number[]): number[] {
  const found = new Set(starts);
  for (const position of found) {
    const command = commandFor(instructions, genome[position]);
    const outcomes = command?.outcomes ?? [{ advance: genome[position] }];
    if (command?.entry) found.add(entryAt(genome, position));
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

function branchesOf(
  genome: Genome,
  instructions: InstructionSet,
  position: number,
  { outcomes, entry }: Command,
): Branch[] {
  const ways = [...Map.groupBy(outcomes, ({ advance }) => commandFrom(genome, instructions, position + advance))];
  const crowded = ways.filter(([, taking]) => taking.length > 2);
  const branches = ways.map(([to, taking]): Branch => {
    const names = taking.map(({ name }) => name);
    const isTheRest = crowded.length === 1 && taking.length > 2;
    return { to, outcomes: names, label: ways.length === 1 ? '' : isTheRest ? 'otherwise' : `if ${anyOf(names)}` };
  });
  if (!entry) return branches;
  const to = commandFrom(genome, instructions, entryAt(genome, position));
  return [...branches, { to, outcomes: [], label: `the ${entry.noun} starts` }];
}

/** Adds to each trait's gene what it stands for. */
function withTraits(genes: readonly GeneFacts[], { traits = {} }: InstructionSet, trade: Trade): GeneFacts[] {
  return genes.map((facts, position) => {
    const name = Object.keys(traits).find((each) => traits[each].gene === position);
    if (!name) return facts;
    const before = facts.role === 'unread' ? 'Is' : `${facts.meaning} Is also`;
    if (!trade.traits.includes(name))
      return { ...facts, meaning: `${before} the ${name}, which ${trade.noun} never uses.` };
    const meaning = `${before} the ${name}: ${traitInWords(traits[name], facts.value)}. ${traits[name].help}`;
    return { ...facts, role: facts.role === 'unread' ? 'trait' : facts.role, trait: name, meaning };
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
    const spec = commandNamed(instructions, command);
    const use = direction === null ? `Is the ${spec.operand?.noun} for` : 'Aims';
    const words = spec.operandWords[operandAt(genome, position, spec)];
    directions[(position + 1) % length] = direction;
    uses[(position + 1) % length].push(['operand', `${use} the ${command} at gene ${position}: ${words}.`]);
    if (!spec.entry) continue;
    const meaning = `Starts the ${spec.entry.noun} of gene ${position} at gene ${entryAt(genome, position)}.`;
    uses[(position + ENTRY_OFFSET) % length].push(['operand', meaning]);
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
export function programOf(genome: Genome, general: InstructionSet, pointer: number = 0): Program {
  const instructions = instructionsFor(genome, general);
  const reachable = reachableIn(genome, instructions, [0, pointer]);
  const nodes: FlowNode[] = [];
  const organs: GrownOrgan[] = [];
  for (const position of reachable) {
    const command = commandFor(instructions, genome[position]);
    if (!command) continue;
    const value = command.readsOperand ? operandAt(genome, position, command) : null;
    const operand = value === null ? null : (command.operand?.names[value] ?? null);
    const words = value === null ? null : command.operandWords[value];
    const told = command.operand?.isScale ? `${operand} (${words})` : words;
    const organ =
      command.growsOrgan && instructions.organs?.canGrow && organGrownAt(genome, position, instructions.organs);
    if (organ) organs.push(organ);
    nodes.push({
      position,
      command: command.name,
      direction: isDirection(command.operand) ? value : null,
      operand,
      label: [command.name, organ && instructions.organs?.roles[organ.role].noun, told].filter(Boolean).join(' '),
      branches: branchesOf(genome, instructions, position, command),
    });
  }
  const program = { reachable, start: commandFrom(genome, instructions, 0), nodes, organs };
  const genes = factsOf(genome, instructions, program);
  return { ...program, genes: general.tradeOf ? withTraits(genes, general, general.tradeOf(genome)) : genes };
}
