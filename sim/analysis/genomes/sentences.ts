// How a bot lives, in a few plain sentences: first what its program says, then what it was seen to do.
import { formatCount } from '../../core/numbers.ts';
import { allOf, anyOf, percent, sentence } from '../../core/words.ts';
import { COMPASS, type CommandName, type Tally } from '../../worlds/bots/messages.ts';
import type { FlowNode, Program } from './messages.ts';
import { ORGAN_NOUNS } from './program.ts';

/** After this many turns, a command that was never run is left out of the description. */
const TELLING_TURNS = 20;
const MOST_DIRECTIONS = 3;
const WORTH_A_MENTION = 0.05;

/** By a look's outcomes. */
const SIGHTS: Readonly<Record<string, string>> = {
  empty: 'open ground',
  stranger: 'strangers',
  kin: 'kin',
  food: 'food',
  self: 'its own organs',
  wall: 'walls',
};

/** By the command and the outcome that came just before. */
const OCCASIONS: Readonly<Record<string, string>> = {
  'move blocked': 'when its way is blocked',
  'move moved': 'after a step',
  'bite nothing': 'when a bite finds nothing',
  'bite bot': 'after biting a bot',
  'bite food': 'after a meal',
  'bite self': 'after biting itself',
  'breed born': 'after a birth',
  'breed failed': 'when it cannot breed',
  'grow grown': 'after growing an organ',
  'grow failed': 'when it cannot grow',
};

const VERBS: Readonly<Record<CommandName, string>> = {
  rest: 'rest',
  look: 'look',
  move: 'move',
  bite: 'bite',
  photosynthesise: 'bask',
  grow: 'grow an organ',
  breed: 'breed',
  boost: 'boost',
};

/** All that can be left of a program that has no habit worth a clause. */
const IDLING: Readonly<Partial<Record<CommandName, string>>> = {
  rest: 'rests',
  look: 'looks about',
  grow: 'tries in vain to grow organs',
};

interface Guard {
  readonly by: FlowNode;
  readonly outcomes: readonly string[];
}

/** The one choice that leads to a command, if there is no other way to it. Being the first command is no way: that is once. */
function guardOf({ nodes }: Program, node: FlowNode): Guard | null {
  const ways = nodes.flatMap((by) =>
    by === node ? [] : by.branches.filter(({ to }) => to === node.position).map((branch) => ({ by, ...branch })),
  );
  return ways.length === 1 && ways[0].label !== '' && ways[0].outcomes.length <= 3 ? ways[0] : null;
}

function towards(nodes: readonly FlowNode[], lead: string): string {
  const directions = new Set(nodes.flatMap(({ direction }) => direction ?? []));
  if (directions.size > MOST_DIRECTIONS) return ' in several directions';
  const names = [...directions].sort().map((direction) => COMPASS[direction]);
  return names.length === 0 ? '' : ` ${lead}${allOf(names)}`;
}

function occasionOf(guard: Guard | null): string {
  if (!guard || guard.outcomes.length > 2) return '';
  const { by, outcomes } = guard;
  if (by.command === 'look')
    return ` when it sees ${anyOf(outcomes.map((each) => SIGHTS[each]))}${towards([by], 'to the ')}`;
  return ` ${anyOf(outcomes.map((each) => OCCASIONS[`${by.command} ${each}`]))}`;
}

/** One clause for each occasion, with the directions gathered. */
function clauses(nodes: readonly FlowNode[], lead: string, template: (node: FlowNode) => string): string[] {
  const groups = [...Map.groupBy(nodes, template)];
  return groups.map(([text, alike]) => text.replace('@', towards(alike, lead)));
}

function biting(program: Program, node: FlowNode): string {
  const guard = guardOf(program, node);
  if (guard?.by.command !== 'look' || guard.by.direction !== node.direction) return 'bites whatever lies@';
  const prey = guard.outcomes.filter((outcome) => outcome !== 'empty' && outcome !== 'wall');
  if (prey.length === 0) return 'bites at nothing@';
  return `${prey.join() === 'food' ? 'eats' : 'bites'} ${allOf(prey.map((outcome) => SIGHTS[outcome]))}@`;
}

function fromProgram(program: Program, nodes: readonly FlowNode[]): string[] {
  const of = (command: CommandName): FlowNode[] => nodes.filter((node) => node.command === command);
  /** Where a command comes up in several places, their occasions would only crowd the sentence. */
  const when = (node: FlowNode): string => (of(node.command).length === 1 ? occasionOf(guardOf(program, node)) : '');
  const organs = program.organs.filter(({ grownAt }) => nodes.some(({ position }) => position === grownAt));
  const living = [
    ...clauses(of('photosynthesise'), '', (node) => `basks${when(node)}`),
    ...clauses(of('move'), '', (node) => `moves@${when(node)}`),
    ...(organs.length > 0 ? [`grows ${allOf(organs.map(({ role }) => ORGAN_NOUNS[role]))}`] : []),
    ...clauses(of('breed'), 'to the ', (node) => `breeds@${when(node) || ' when it can'}`),
  ];
  const joined = (parts: readonly string[]): string[] =>
    parts.length === 0 ? [] : [sentence([parts.slice(0, -1).join(', '), parts.at(-1)].filter(Boolean).join(', and '))];
  return [...joined(living), ...joined(clauses(of('bite'), 'to the ', (node) => biting(program, node)))];
}

function flaws({ start, nodes, organs }: Program): string[] {
  if (start === null) return ['Does nothing: its jumps go round in a circle that holds no command.'];
  const has = (...commands: CommandName[]): boolean =>
    [nodes, ...organs.map(({ program }) => program?.nodes ?? [])]
      .flat()
      .some(({ command }) => commands.includes(command));
  const feeds = has('photosynthesise', 'bite') || organs.some(({ role }) => role === 'leaf');
  const lacks = [...(feeds ? [] : ['gain energy']), ...(has('breed') ? [] : ['breed'])];
  return [
    ...(lacks.length > 0 ? [`It has no way to ${lacks.join(' or to ')}.`] : []),
    ...(nodes.some(({ branches }) => branches.some(({ to }) => to === null))
      ? ['It can get caught in a circle of jumps, and then does nothing more.']
      : []),
  ];
}

function fromTally({ turns, light, bites, food, deeds }: Tally, who: string): string {
  const gained = light + bites + food;
  const sources = Object.entries({ light, 'other bots': bites, food })
    .filter(([, amount]) => amount > 0 && amount >= WORTH_A_MENTION * gained)
    .sort(([, a], [, b]) => b - a);
  const diet =
    sources.length > 1
      ? `took ${allOf(sources.map(([source, amount], index) => `${percent(amount / gained)} ${index ? '' : 'of its energy '}from ${source}`))}`
      : sources.length === 1
        ? `lived on ${sources[0][0]}`
        : 'gained no energy';
  const children = deeds['breed born'] ?? 0;
  const brood = children === 0 ? 'no child' : children === 1 ? 'one child' : `${formatCount(children)} children`;
  return `In ${turns === 1 ? 'one turn' : `${formatCount(turns)} turns`} ${who} ${diet}, and had ${brood}.`;
}

/** What was seen, and of whom: "it", or "a colony". */
export interface Observation {
  readonly tally: Tally;
  readonly who: string;
}

export function describeLife(program: Program, seen?: Observation): string[] {
  const isTelling = seen !== undefined && seen.tally.turns >= TELLING_TURNS;
  const used = program.nodes.filter(({ position }) => !isTelling || seen.tally.runs[position] > 0);
  const unused = program.nodes
    .map(({ command }) => command)
    .filter((command) => command !== 'rest' && command !== 'look' && !used.some((node) => node.command === command));
  const habits = fromProgram(program, used);
  const idling =
    used.length > 0 && habits.length === 0 ? [`Only ${allOf(used.map(({ command }) => IDLING[command] ?? ''))}.`] : [];
  return [
    ...habits,
    ...idling,
    ...flaws(program),
    ...(seen && seen.tally.turns > 0 ? [fromTally(seen.tally, seen.who)] : []),
    ...(unused.length > 0
      ? [`It could also ${anyOf(unused.map((command) => VERBS[command]))}, but has not come to that.`]
      : []),
  ];
}
