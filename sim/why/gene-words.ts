// What one gene makes a creature do, found by comparing its program with and without it.
import { allOf } from '../core/words.ts';
import type { Genome } from '../genetics/genome.ts';
import { type InstructionSet, instructionsFor, traitInWords } from '../genetics/instruction-set.ts';
import { isEntry } from '../genetics/messages.ts';
import { programOf } from '../genetics/program.ts';
import { occasionOf, withOperands } from '../genetics/sentences.ts';
import { guardOf, type Step, stepsOf } from '../genetics/steps.ts';

const MOST_PHRASES = 2;

interface WordedStep extends Step {
  /** Without its operand, and with it, as in "turn left". */
  readonly act: string;
  readonly phrase: string;
}

/** "Moves north" becomes "move north". */
const infinitive = (habit: string): string =>
  habit.replace(/^\w+/, (verb) => verb.replace(/ies$/, 'y').replace(/s$/, ''));

function wordedStepsOf(genome: Genome, general: InstructionSet): WordedStep[] {
  const program = programOf(genome, general);
  const instructions = instructionsFor(genome, general);
  return stepsOf(program, instructions).map((step) => {
    const { spec, words } = step;
    const role = program.organs.find(({ grownAt }) => grownAt === step.position)?.role;
    const organ = role && `grow ${instructions.organs?.roles[role].noun}`;
    const act = spec.isFutile ? `try in vain to ${spec.verb}` : organ || spec.verb;
    if (organ || spec.isFutile) return { ...step, act, phrase: act };
    if (spec.habit.includes('@')) return { ...step, act, phrase: infinitive(withOperands(spec.habit, [step])) };
    return { ...step, act, phrase: words && !spec.operand?.isScale ? `${act} ${words}` : act };
  });
}

const phrases = (steps: readonly WordedStep[]): string =>
  allOf([...new Set(steps.map(({ phrase }) => phrase))].slice(0, MOST_PHRASES));
const lacking = (steps: readonly WordedStep[], others: readonly WordedStep[], key: 'act' | 'phrase'): WordedStep[] =>
  steps.filter((step) => !others.some((other) => other[key] === step[key]));

function next(steps: readonly WordedStep[], from: WordedStep | undefined, outcome: string): WordedStep | undefined {
  const to = from?.branches.find(({ outcomes }) => outcomes.includes(outcome))?.to;
  return steps.find(({ position }) => position === to);
}

/** Where the two programs first part ways after the same command. */
function parting(own: readonly WordedStep[], old: readonly WordedStep[]): string | undefined {
  for (const step of own) {
    const same = old.find(({ position, command }) => position === step.position && command === step.command);
    for (const outcome of same ? step.spec.outcomes : []) {
      const now = next(own, step, outcome.name);
      const before = next(old, same, outcome.name);
      if (!now || now.phrase === before?.phrase) continue;
      const isChoice = step.spec.outcomes.length > 1;
      const occasion = isChoice
        ? occasionOf({ by: step, outcomes: [outcome] })
        : ` after it ${withOperands(step.spec.habit, [step])}`;
      return `makes it ${now.phrase}${occasion}, where it used to ${before?.phrase ?? 'get stuck'}`;
    }
  }
  return undefined;
}

function traitWords(position: number, own: Genome, old: Genome, general: InstructionSet): string | undefined {
  const [trade, oldTrade] = [own, old].map((genome) => general.tradeOf?.(genome));
  if (trade?.name !== oldTrade?.name) return `makes it ${trade?.noun}, and not ${oldTrade?.noun}`;
  const { trait, role } = programOf(own, general).genes[position];
  const spec = trait && role === 'trait' && general.traits?.[trait];
  if (!spec) return undefined;
  return `changes its ${trait} from ${traitInWords(spec, old[position])} to ${traitInWords(spec, own[position])}`;
}

/** The words that follow "Gene 14". `old` is the genome with that gene put back. */
export function describeGene(position: number, own: Genome, old: Genome, instructions: InstructionSet): string {
  const asTrait = traitWords(position, own, old, instructions);
  if (asTrait) return asTrait;
  const [now, before] = [own, old].map((genome) => wordedStepsOf(genome, instructions));
  const [changed, former] = [now, before].map((steps) =>
    steps.find((step) => step.position === position || (step.words !== null && step.position + 1 === position)),
  );
  const occasion = (step: WordedStep): string => occasionOf(guardOf(now, step));
  if (changed && former && changed.phrase !== former.phrase) {
    return `makes it ${changed.phrase}${occasion(changed)}, where it used to ${former.phrase}`;
  }
  if (changed?.spec.operand?.isScale && former && changed.words !== former.words) {
    const outcomes = changed.spec.outcomes.slice(-1);
    const act = next(now, changed, outcomes[0].name)?.act ?? 'go on';
    return `makes it ${act}${occasionOf({ by: changed, outcomes })}, where it used to need ${former.words}`;
  }
  const gained = lacking(now, before, 'act');
  if (gained.length > 0) return `makes it ${phrases(gained)}${gained.length === 1 ? occasion(gained[0]) : ''}`;
  const lost = lacking(before, now, 'act');
  if (lost.length > 0) return `makes it no longer ${phrases(lost)}`;
  const parted = parting(now, before);
  if (parted) return parted;
  const { role } = programOf(own, instructions).genes[position];
  if (role === 'organ') return 'changes the program of one of its organs';
  const entered = now.find(({ branches, position: at }) => branches.some(isEntry) && at + 2 === position);
  return entered ? `changes where its ${entered.spec.entry?.noun} starts` : 'changes the order in which it does things';
}
