// A program's commands as the creature can really run them, and what leads to each. sentences.ts puts this in words.
import { type Command, commandNamed, type InstructionSet, type Outcome } from './instruction-set.ts';
import { type Branch, type FlowNode, isEntry, type Program } from './messages.ts';
import { operandAt } from './program.ts';

/** A command at its place in a program. */
export interface Step extends FlowNode {
  readonly spec: Command;
  /** Its operand in words. */
  readonly words: string | null;
}

/** The one choice that leads to a step. */
export interface Guard {
  readonly by: Step;
  readonly outcomes: readonly Outcome[];
}

interface Way extends Branch {
  readonly by: Step;
}

function possibleBranches({ branches }: FlowNode, { entry }: Command, possible: readonly string[]): Branch[] {
  const own = branches
    .map((branch) => ({ ...branch, outcomes: branch.outcomes.filter((name) => possible.includes(name)) }))
    .filter(({ outcomes }) => outcomes.length > 0);
  return [
    ...own.map((branch) => (own.length === 1 ? { ...branch, label: '' } : branch)),
    ...(entry && possible.includes(entry.outcome) ? branches.filter(isEntry) : []),
  ];
}

/** The positions that the given ones lead to, and themselves. */
function reachedFrom(starts: readonly (number | null)[], nodes: readonly FlowNode[]): Set<number | null> {
  const found = new Set(starts);
  for (const position of found) {
    for (const { to } of nodes.find((each) => each.position === position)?.branches ?? []) found.add(to);
  }
  return found;
}

/** Leaves out the outcomes that cannot happen, and the commands that only those lead to. */
export function stepsOf(program: Program | null, instructions?: InstructionSet | null): Step[] {
  if (!program || !instructions) return [];
  const genome = program.genes.map(({ value }) => value);
  const steps = program.nodes.map((node): Step => {
    const command = commandNamed(instructions, node.command);
    const operand = operandAt(genome, node.position, command);
    const spec: Command = operand === command.idleOperand ? { ...command, purpose: 'idle', turns: false } : command;
    const possible = spec.possibleOutcomes?.(operand);
    const branches = possible ? possibleBranches(node, spec, possible) : node.branches;
    return { ...node, branches, spec, words: node.operand === null ? null : spec.operandWords[operand] };
  });
  // Commands that the start never leads to are in the program because the creature's pointer is among them.
  const fromStart = reachedFrom([program.start], program.nodes);
  const others = steps.map(({ position }) => position).filter((position) => !fromStart.has(position));
  const reached = reachedFrom([program.start, ...others], steps);
  return steps.filter(({ position }) => reached.has(position));
}

export const isRepeated = (steps: readonly Step[], { position, branches }: Step): boolean =>
  reachedFrom(
    branches.map(({ to }) => to),
    steps,
  ).has(position);

const waysTo = (steps: readonly Step[], { position }: Step): Way[] =>
  steps.flatMap((by) => by.branches.filter(({ to }) => to === position).map((branch) => ({ by, ...branch })));

const guardFrom = (by: Step, outcomes: readonly string[]): Guard => ({
  by,
  outcomes: by.spec.outcomes.filter(({ name }) => outcomes.includes(name)),
});

/** Null if several branches lead to the step. The start of the program is not counted, since it happens only once. */
export function guardOf(steps: readonly Step[], step: Step): Guard | null {
  const ways = waysTo(steps, step).filter(({ by }) => by !== step);
  if (ways.length !== 1 || ways[0].label === '' || isEntry(ways[0]) || ways[0].outcomes.length > 3) return null;
  return guardFrom(ways[0].by, ways[0].outcomes);
}

/** The sense that last turned the creature, on every way to a step. Null if there is no one such sense. */
export function facingOf(steps: readonly Step[], step: Step): Guard | null {
  const passed = new Set([step]);
  const turns: Way[] = [];
  for (const each of passed) {
    for (const way of waysTo(steps, each)) {
      if (way.by.spec.turns && !isVain(way.by)) turns.push(way);
      else passed.add(way.by);
    }
  }
  const by = turns.at(0)?.by;
  if (by?.spec.purpose !== 'sense' || turns.some((way) => way.by !== by)) return null;
  return guardFrom(
    by,
    turns.flatMap(({ outcomes }) => outcomes),
  );
}

/** Whether it is a sense that can only ever give one answer. */
export const isVain = ({ spec, branches }: Step): boolean =>
  spec.purpose === 'sense' && branches.flatMap(({ outcomes }) => outcomes).length === 1;
