// What a genome can do, from the command table alone.

import { anyOf, sentence } from '../../core/words.ts';
import {
  botLanguage,
  type Command,
  commandFor,
  type Language,
  type OrganRole,
  organLanguage,
  roleOf,
} from '../../worlds/bots/commands.ts';
import { COMPASS } from '../../worlds/bots/messages.ts';
import { type BotsParams, organLength } from '../../worlds/bots/params.ts';
import { DIRECTIONS } from '../../worlds/bots/rules.ts';
import type { Branch, FlowNode, GeneFacts, GeneRole, Genome, GrownOrgan, Program } from './messages.ts';

export const ORGAN_NOUNS: Readonly<Record<OrganRole, string>> = {
  idle: 'an idle organ',
  leaf: 'a leaf',
  muscle: 'a muscle',
  jaw: 'a jaw',
  spike: 'a spike',
};

function reachableIn(genome: Genome, language: Language, starts: readonly number[]): number[] {
  const found = new Set(starts);
  for (const position of found) {
    const outcomes = commandFor(language, genome[position])?.outcomes ?? [{ advance: genome[position] }];
    for (const { advance } of outcomes) found.add((position + advance) % language.length);
  }
  return [...found].sort((a, b) => a - b);
}

/** The command that the jumps from a position lead to, or null where they go round for ever. */
function commandFrom(genome: Genome, language: Language, from: number): number | null {
  for (let position = from % language.length, jumps = 0; jumps < language.length; jumps++) {
    if (commandFor(language, genome[position])) return position;
    position = (position + genome[position]) % language.length;
  }
  return null;
}

function branchesOf(genome: Genome, language: Language, position: number, { outcomes }: Command): Branch[] {
  const ways = [...Map.groupBy(outcomes, ({ advance }) => commandFrom(genome, language, position + advance))];
  const crowded = ways.filter(([, taking]) => taking.length > 2);
  return ways.map(([to, taking]) => {
    const names = taking.map(({ name }) => name);
    const isTheRest = crowded.length === 1 && taking.length > 2;
    return { to, outcomes: names, label: ways.length === 1 ? '' : isTheRest ? 'otherwise' : `if ${anyOf(names)}` };
  });
}

/** What a command does when the pointer comes to it, as "bite north" or "grow a leaf". */
function labelOf(command: Command, direction: number | null, organ: GrownOrgan | undefined): string {
  return [command.name, organ && ORGAN_NOUNS[organ.role], direction !== null && COMPASS[direction]]
    .filter(Boolean)
    .join(' ');
}

function factsOf(genome: Genome, language: Language, program: Omit<Program, 'genes'>): GeneFacts[] {
  const { length } = language;
  const uses = genome.map((): [GeneRole, meaning: string][] => []);
  const directions = genome.map((): number | null => null);
  for (const position of program.reachable) {
    const [node, gene] = [program.nodes.find((each) => each.position === position), genome[position]];
    uses[position].push(
      node
        ? ['command', `${sentence(node.label)} ${commandFor(language, gene)?.help}`]
        : ['jump', `Jumps ${gene} ahead, to gene ${(position + gene) % length}.`],
    );
  }
  for (const { position, command, direction } of program.nodes) {
    if (direction === null) continue;
    directions[(position + 1) % length] = direction;
    uses[(position + 1) % length].push(['operand', `Aims the ${command} at gene ${position}: ${COMPASS[direction]}.`]);
  }
  for (const { grownAt, genome: genes, role, program: inner } of program.organs) {
    for (const index of genes.keys()) {
      if (inner?.genes[index].role === 'unread') continue;
      const meaning = `Is gene ${index} of ${ORGAN_NOUNS[role]}, grown at gene ${grownAt}.`;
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

function analyse(
  genome: Genome,
  language: Language,
  pointer: number,
  organAt: (position: number) => GrownOrgan | undefined,
): Program {
  const reachable = reachableIn(genome, language, [0, pointer]);
  const [nodes, organs] = [[] as FlowNode[], [] as GrownOrgan[]];
  for (const position of reachable) {
    const command = commandFor(language, genome[position]);
    if (!command) continue;
    const direction = command.aims ? genome[(position + 1) % language.length] % DIRECTIONS : null;
    const organ = command.name === 'grow' ? organAt(position) : undefined;
    if (organ) organs.push(organ);
    const branches = branchesOf(genome, language, position, command);
    nodes.push({ position, command: command.name, direction, label: labelOf(command, direction, organ), branches });
  }
  const program = { reachable, start: commandFrom(genome, language, 0), nodes, organs };
  return { ...program, genes: factsOf(genome, language, program) };
}

/** Null for a simple organ. With `pointer`, what can be reached from there counts too. */
export function organProgram(genome: Genome, params: BotsParams, pointer: number = 0): Program | null {
  return params.organs === 'simple' ? null : analyse(genome, organLanguage(params), pointer, () => undefined);
}

/** With `pointer`, what can be reached from there counts too: a scene or radiation may have put it anywhere. */
export function botProgram(genome: Genome, params: BotsParams, pointer: number = 0): Program {
  return analyse(genome, botLanguage(params), pointer, (grownAt) => {
    if (params.organs === 'none') return undefined;
    const genes = Array.from({ length: organLength(params) }, (_, at) => genome[(grownAt + 1 + at) % genome.length]);
    return { grownAt, genome: genes, role: roleOf(genes, 0, params.organs), program: organProgram(genes, params) };
  });
}
