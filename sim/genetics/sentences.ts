// How a creature lives, in a few plain sentences: first what its program says, then what it was seen to do.
import { formatCount } from '../core/numbers.ts';
import { sum } from '../core/sums.ts';
import { allOf, anyOf, percent, sentence } from '../core/words.ts';
import type { InstructionSet, OrganRoleSpec, Purpose, Trade } from './instruction-set.ts';
import type { Activity, Observation, Program } from './messages.ts';
import { facingOf, type Guard, guardOf, isRepeated, isVain, type Step, stepsOf } from './steps.ts';

/** After this many turns, a command that was never run is left out of the description. */
const ENOUGH_TURNS = 20;
const MOST_OPERANDS = 3;
const WORTH_A_MENTION = 0.05;
/** In the order of the first sentence. Attacks have a sentence of their own. */
const LIVING: readonly Purpose[] = ['feed', 'move', 'build', 'breed'];

/** Puts the operands of these steps, all of one command, in the place of the phrase's @. */
export function withOperands(phrase: string, steps: readonly Step[]): string {
  const { operand, operandWords } = steps[0].spec;
  const used = [...new Set(operandWords)].filter((each) => steps.some(({ words }) => words === each));
  return phrase.replace(/ (to the )?@/, (slot) => {
    if (used.length > MOST_OPERANDS) return ` in several ${operand?.noun}s`;
    return used.length === 0 ? '' : slot.replace('@', allOf(used));
  });
}

export function occasionOf(guard: Guard | null): string {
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
  return (
    (aimsAtSensed && step.spec.habitOnSensing?.(guard.outcomes)) || facedHabitOf(all, step)?.phrase || step.spec.habit
  );
}

/** As in "backs away from hunters", with the sense that the phrase speaks for. */
function facedHabitOf(all: readonly Step[], step: Step): { readonly phrase: string; readonly by: Step } | null {
  const facing = step.spec.habitOnFacing && facingOf(all, step);
  if (!facing || step.direction === null) return null;
  const faced = { target: facing.by.words ?? '', outcomes: facing.outcomes.map(({ name }) => name) };
  const phrase = step.spec.habitOnFacing?.(step.direction, faced);
  return phrase ? { phrase, by: facing.by } : null;
}

const joined = (parts: readonly string[]): string[] =>
  parts.length === 0 ? [] : [sentence([parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(', and '))];

function habitsOf(all: readonly Step[], used: readonly Step[], organNouns: readonly string[]): string[] {
  const spokenFor = used.map((step) => facedHabitOf(all, step)?.by);
  // A sense that turns the creature is a habit too, unless another habit speaks for it.
  const purposeOf = (step: Step): Purpose =>
    step.spec.turns && !isVain(step) && !spokenFor.includes(step) ? 'move' : step.spec.purpose;
  const sensesFirst = used.toSorted((a, b) => Number(b.spec.purpose === 'sense') - Number(a.spec.purpose === 'sense'));
  const of = (purpose: Purpose): Step[] =>
    sensesFirst.filter((step) => purposeOf(step) === purpose && !step.spec.growsOrgan);
  const habitOf = (step: Step): string => {
    const faced = facedHabitOf(all, step);
    if (faced) return faced.phrase;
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
  return habits.length > 0 || used.length === 0 ? habits : [`Only ${allOf(clauses(used, ({ spec }) => spec.habit))}.`];
}

/** What it tries that its trade cannot do. */
function futilityOf(used: readonly Step[], organs: readonly OrganRoleSpec[], trade: Trade | undefined): string[] {
  const tries = [
    ...used.flatMap(({ spec }) => (spec.isFutile ? spec.verb : [])),
    ...organs.flatMap(({ futileUse }) => futileUse ?? []),
  ];
  return trade && tries.length > 0 ? [`It tries to ${allOf(tries)}, but ${trade.noun} cannot.`] : [];
}

function flawsOf(program: Program, instructions: InstructionSet): string[] {
  if (program.start === null) return ['Does nothing: its jumps go round in a circle that holds no command.'];
  const { organs } = instructions;
  const own = stepsOf(program, instructions);
  const grown = program.organs.filter(({ grownAt }) => own.some(({ position }) => position === grownAt));
  const steps = [
    ...own.filter(({ spec }) => !spec.isFutile),
    ...grown.flatMap((organ) => stepsOf(organ.program, organs?.instructions)),
  ];
  const has = (...purposes: Purpose[]): boolean => steps.some(({ spec }) => purposes.includes(spec.purpose));
  const feeds = has('feed', 'attack') || grown.some(({ role }) => organs?.roles[role].feeds);
  const lacks = [...(feeds ? [] : ['gain energy']), ...(has('breed') ? [] : ['breed'])];
  const canStick = own.some(({ branches }) => branches.some(({ to }) => to === null));
  return [
    ...(lacks.length > 0 ? [`It has no way to ${lacks.join(' or to ')}.`] : []),
    ...(canStick ? ['It can get caught in a circle of jumps, and then does nothing more.'] : []),
  ];
}

function dietOf(energy: Activity['energy']): string {
  const gained = sum(Object.values(energy));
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

function organsGrownBy(program: Program, instructions: InstructionSet, all: Step[], used: Step[]): OrganRoleSpec[] {
  return program.organs.flatMap(({ grownAt, role }) => {
    const step = used.find(({ position }) => position === grownAt);
    const spec = instructions.organs?.roles[role];
    return step && spec ? { ...spec, noun: (isRepeated(all, step) && spec.plural) || spec.noun } : [];
  });
}

/** Only what it was seen to do. `runs` says how often each gene was run. */
export function describeHabits(program: Program, general: InstructionSet, runs: readonly number[]): string[] {
  const instructions = general.tradeOf?.(program.genes.map(({ value }) => value)).instructions ?? general;
  const all = stepsOf(program, instructions);
  const used = all.filter(({ position, spec }) => runs[position] > 0 && !spec.isFutile);
  const organNouns = organsGrownBy(program, instructions, all, used).map(({ noun }) => noun);
  return habitsOf(all, used, organNouns);
}

export function describeLife(program: Program, general: InstructionSet, seen?: Observation): string[] {
  const trade = general.tradeOf?.(program.genes.map(({ value }) => value));
  const instructions = trade?.instructions ?? general;
  const all = stepsOf(program, instructions);
  const wasSeenEnough = seen !== undefined && seen.activity.turns >= ENOUGH_TURNS;
  const used = all.filter(({ position }) => !wasSeenEnough || seen.activity.runs[position] > 0);
  const unused = all
    .flatMap(({ spec }) => (spec.isFutile ? [] : spec))
    .filter((spec) => spec.purpose !== 'idle' && spec.purpose !== 'sense' && !used.some((step) => step.spec === spec));
  const organs = organsGrownBy(program, instructions, all, used);
  const useful = used.filter(({ spec }) => !spec.isFutile);
  return [
    ...(trade ? [trade.introduction] : []),
    ...habitsOf(
      all,
      useful,
      organs.map(({ noun }) => noun),
    ),
    ...futilityOf(used, organs, trade),
    ...flawsOf(program, instructions),
    ...(seen && seen.activity.turns > 0 ? [reportOf(seen)] : []),
    ...(unused.length > 0 ? [`It could also ${anyOf(unused.map(({ verb }) => verb))}, but has not come to that.`] : []),
  ];
}
