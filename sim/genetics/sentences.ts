// How a creature lives, in a few plain sentences: first what its program says, then what it was seen to do.
import { formatCount } from '../core/numbers.ts';
import { allOf, anyOf, percent, sentence } from '../core/words.ts';
import { type Command, commandNamed, type InstructionSet, type Outcome, type Purpose } from './instruction-set.ts';
import type { Activity, FlowNode, Observation, Program } from './messages.ts';

/** After this many turns, a command that was never run is left out of the description. */
const ENOUGH_TURNS = 20;
const MOST_OPERANDS = 3;
const WORTH_A_MENTION = 0.05;
/** In the order of the first sentence. Attacks have a sentence of their own. */
const LIVING: readonly Purpose[] = ['feed', 'move', 'build', 'breed'];

/** A command at its place in a program. */
interface Step extends FlowNode {
  readonly spec: Command;
}

/** The one choice that leads to a step. */
interface Guard {
  readonly by: Step;
  readonly outcomes: readonly Outcome[];
}

/** Null if several branches lead to the step. The start of the program is not counted, since it happens only once. */
function guardOf(steps: readonly Step[], step: Step): Guard | null {
  const ways = steps.flatMap((by) =>
    by === step ? [] : by.branches.filter(({ to }) => to === step.position).map((branch) => ({ by, ...branch })),
  );
  if (ways.length !== 1 || ways[0].label === '' || ways[0].outcomes.length > 3) return null;
  const [{ by, outcomes }] = ways;
  return { by, outcomes: by.spec.outcomes.filter(({ name }) => outcomes.includes(name)) };
}

/** Puts the operands of these steps, all of one command, in the place of the phrase's @. */
function withOperands(phrase: string, steps: readonly Step[]): string {
  const { names = [], noun } = steps[0].spec.operand ?? {};
  const used = names.filter((name) => steps.some(({ operand }) => operand === name));
  return phrase.replace(/ (to the )?@/, (slot) => {
    if (used.length > MOST_OPERANDS) return ` in several ${noun}s`;
    return used.length === 0 ? '' : slot.replace('@', allOf(used));
  });
}

function occasionOf(guard: Guard | null): string {
  if (!guard || guard.outcomes.length > 2) return '';
  const occasions = anyOf(guard.outcomes.map(({ name, occasion }) => occasion ?? `if ${name}`));
  const { sensing } = guard.by.spec;
  return ` ${sensing ? withOperands(sensing.replace('%', occasions), [guard.by]) : occasions}`;
}

/** One clause for each phrase, with the operands gathered. */
function clauses(steps: readonly Step[], phraseOf: (step: Step) => string): string[] {
  return [...Map.groupBy(steps, phraseOf)].map(([phrase, alike]) => withOperands(phrase, alike));
}

function attackOf(all: readonly Step[], step: Step): string {
  const guard = guardOf(all, step);
  const aimsAtSensed = guard?.by.spec.purpose === 'sense' && guard.by.operand === step.operand;
  return (aimsAtSensed && step.spec.habitOnSensing?.(guard.outcomes)) || step.spec.habit;
}

const joined = (parts: readonly string[]): string[] =>
  parts.length === 0 ? [] : [sentence([parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(', and '))];

function habitsOf(all: readonly Step[], used: readonly Step[], organNouns: readonly string[]): string[] {
  const of = (purpose: Purpose): Step[] => used.filter(({ spec }) => spec.purpose === purpose && !spec.growsOrgan);
  const habitOf = (step: Step): string => {
    // If a command occurs in several places, their conditions are left out to keep the sentence short.
    const isSingle = used.filter(({ command }) => command === step.command).length === 1;
    const occasion = isSingle ? occasionOf(guardOf(all, step)) : '';
    return step.spec.habit + (occasion || (step.spec.purpose === 'breed' ? ' when it can' : ''));
  };
  const living = LIVING.flatMap((purpose) => [
    ...(purpose === 'build' && organNouns.length > 0 ? [`grows ${allOf(organNouns)}`] : []),
    ...clauses(of(purpose), habitOf),
  ]);
  const habits = [...joined(living), ...joined(clauses(of('attack'), (step) => attackOf(all, step)))];
  return habits.length > 0 || used.length === 0 ? habits : [`Only ${allOf(used.map(({ spec }) => spec.habit))}.`];
}

const stepsOf = (program: Program | null, instructions?: InstructionSet | null): Step[] =>
  program && instructions
    ? program.nodes.map((node) => ({ ...node, spec: commandNamed(instructions, node.command) }))
    : [];

function flawsOf(program: Program, instructions: InstructionSet): string[] {
  if (program.start === null) return ['Does nothing: its jumps go round in a circle that holds no command.'];
  const { organs } = instructions;
  const steps = [
    ...stepsOf(program, instructions),
    ...program.organs.flatMap((organ) => stepsOf(organ.program, organs?.instructions)),
  ];
  const has = (...purposes: Purpose[]): boolean => steps.some(({ spec }) => purposes.includes(spec.purpose));
  const feeds = has('feed', 'attack') || program.organs.some(({ role }) => organs?.roles[role].feeds);
  const lacks = [...(feeds ? [] : ['gain energy']), ...(has('breed') ? [] : ['breed'])];
  const canStick = program.nodes.some(({ branches }) => branches.some(({ to }) => to === null));
  return [
    ...(lacks.length > 0 ? [`It has no way to ${lacks.join(' or to ')}.`] : []),
    ...(canStick ? ['It can get caught in a circle of jumps, and then does nothing more.'] : []),
  ];
}

function dietOf(energy: Activity['energy']): string {
  const gained = Object.values(energy).reduce((sum, amount) => sum + amount, 0);
  const sources = Object.entries(energy)
    .filter(([, amount]) => amount > 0 && amount >= WORTH_A_MENTION * gained)
    .sort(([, a], [, b]) => b - a);
  if (sources.length === 0) return 'gained no energy';
  if (sources.length === 1) return `lived on ${sources[0][0]}`;
  return `took ${allOf(sources.map(([source, amount], index) => `${percent(amount / gained)} ${index ? '' : 'of its energy '}from ${source}`))}`;
}

function reportOf({ activity: { turns, children, energy }, who }: Observation): string {
  const brood = children === 0 ? 'no child' : children === 1 ? 'one child' : `${formatCount(children)} children`;
  return `In ${turns === 1 ? 'one turn' : `${formatCount(turns)} turns`} ${who} ${dietOf(energy)}, and had ${brood}.`;
}

export function describeLife(program: Program, instructions: InstructionSet, seen?: Observation): string[] {
  const all = stepsOf(program, instructions);
  const wasSeenEnough = seen !== undefined && seen.activity.turns >= ENOUGH_TURNS;
  const used = all.filter(({ position }) => !wasSeenEnough || seen.activity.runs[position] > 0);
  const unused = all
    .map(({ spec }) => spec)
    .filter((spec) => spec.purpose !== 'idle' && spec.purpose !== 'sense' && !used.some((step) => step.spec === spec));
  const organNouns = program.organs
    .filter(({ grownAt }) => used.some(({ position }) => position === grownAt))
    .flatMap(({ role }) => instructions.organs?.roles[role].noun ?? []);
  return [
    ...habitsOf(all, used, organNouns),
    ...flawsOf(program, instructions),
    ...(seen && seen.activity.turns > 0 ? [reportOf(seen)] : []),
    ...(unused.length > 0 ? [`It could also ${anyOf(unused.map(({ verb }) => verb))}, but has not come to that.`] : []),
  ];
}
