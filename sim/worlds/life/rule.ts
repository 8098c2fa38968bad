// Rules in every usual spelling.

import { InputError, quoted, within } from '../../core/errors.ts';
import { MAX_STATES } from './messages.ts';
import { type NeighbourhoodSet, readCondition, writeCondition } from './neighbourhoods.ts';
import { NAMED_RULES } from './presets.ts';

/** Life-like or isotropic with two states, and Generations with more. */
export interface NeighbourRule {
  readonly birth: NeighbourhoodSet;
  readonly survival: NeighbourhoodSet;
  readonly states: number;
}

export interface ElementaryRule {
  readonly wolfram: number;
  readonly states: 2;
}

export type Rule = NeighbourRule | ElementaryRule;

export interface RuleReading {
  readonly rule: Rule;
  readonly notice: string | null;
}

const MAX_WOLFRAM = 255;
const LONGEST_RULE = 200;

export const isElementary = (rule: Rule): rule is ElementaryRule => 'wolfram' in rule;

/** Whether cells are born with no live neighbour, which would fill an endless plane in one tick. */
export const fillsTheVoid = (rule: Rule): boolean =>
  isElementary(rule) ? rule.wolfram % 2 === 1 : rule.birth.has('0');

export function writeRule(rule: Rule): string {
  if (isElementary(rule)) return `W${rule.wolfram}`;
  return `B${writeCondition(rule.birth)}/S${writeCondition(rule.survival)}${rule.states > 2 ? `/C${rule.states}` : ''}`;
}

const CONDITION = '(?:[0-8](?:-?[aceijknqrtwyz]+)?|9)*';
const BIRTH = `(?<birth>${CONDITION})`;
const SURVIVAL = `(?<survival>${CONDITION})`;
const STATES = '(?<states>\\d+)';

/** For lower-case text with no spaces. A C needs a slash before it, since `3c` is a neighbourhood. */
const SPELLINGS: readonly RegExp[] = [
  `b${BIRTH}(?:[/_]?s${SURVIVAL}|/)?(?:(?:[/_][cg]?|g)${STATES})?`,
  `s${SURVIVAL}(?:[/_]?b${BIRTH})?(?:(?:[/_][cg]?|g)${STATES})?`,
  `[cg]${STATES}[/_]?b${BIRTH}[/_]?s${SURVIVAL}`,
  `${SURVIVAL}/${BIRTH}(?:/[cg]?${STATES})?`,
].map((spelling) => new RegExp(`^${spelling}$`));

/** The first that fits names the family. */
const OTHER_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^r\d+,.*,nh/, 'a hexagonal Larger than Life rule'],
  [/^r\d+,.*,nn/, 'a Larger than Life rule with a von Neumann neighbourhood'],
  [/^(r\d+[,bs]|(\d+,){4}\d+$)/, 'a Larger than Life rule'],
  [/^[bsg]?[\d/][\w/-]*h(\/[cg]?\d+)?$/, 'a hexagonal rule'],
  [/^[bsg]?[\d/][\d/bscg]*v(\/[cg]?\d+)?$/, 'a von Neumann rule'],
  [/^[bsg]?[\d/][\d/bscg]*l[ev]?$/, 'a triangular rule'],
  [/^map[\w+/=]{6,}/, 'a non-totalistic rule given as a MAP'],
];

const RUNS_ONLY =
  'Vivarium runs Life-like, isotropic, Generations and elementary rules, such as B3/S23, B3/S2-i34q, B2/S345/C4 and W30.';

const nameKey = (name: string): string => name.toLowerCase().replace(/and(?=\W*night)|[^a-z\d]/g, '');

function refusal(text: string, plain: string): InputError {
  const family = OTHER_FAMILIES.find(([spelling]) => spelling.test(plain))?.[1];
  if (family) return new InputError(`The rule ${quoted(text)} is ${family}. ${RUNS_ONLY}`);
  if (/^[a-z]{2}[^/]*$/.test(plain)) {
    return new InputError(`The rule ${quoted(text)} is a rule table, or a name that is not known. ${RUNS_ONLY}`);
  }
  return new InputError(`The rule ${quoted(text)} cannot be read. ${RUNS_ONLY}`);
}

export function readRule(given: string): RuleReading {
  const text = given.trim();
  if (text.length > LONGEST_RULE) throw refusal(text, text.slice(0, LONGEST_RULE).toLowerCase());
  if (text.includes(':')) {
    throw new InputError(`The rule ${quoted(text)} names a grid shape. Choose the size and the edges apart from it.`);
  }
  // With capitals for B, S and C, that C is no letter of a non-totalistic count.
  const plain = text
    .replace(/^(B[\da-z-]*\/?S[\da-z-]*|S[\da-z-]*\/?B[\da-z-]*)C(?=\d)/, '$1/C')
    .replace(/\s/g, '')
    .replace(/(?<=[\dbs])[-,;\\](?=[bs]\d*([/_].*)?$)/i, '/')
    .toLowerCase();
  const wolfram = plain.match(/^(?:w|rule-?)(\d+)$/)?.[1];
  if (wolfram !== undefined) {
    if (Number(wolfram) <= MAX_WOLFRAM) return { rule: { wolfram: Number(wolfram), states: 2 }, notice: null };
    throw new InputError(`An elementary rule runs from W0 to W${MAX_WOLFRAM}, and ${quoted(text)} is none.`);
  }
  const parts = SPELLINGS.map((spelling) => plain.match(spelling)?.groups).find(Boolean);
  if (!parts) {
    const named = NAMED_RULES.find(([name]) => nameKey(name) === nameKey(text));
    if (named) return readRule(named[1]);
    throw refusal(text, plain);
  }
  const { birth = '', survival = '', states = '2' } = parts;
  if (Number(states) < 2 || Number(states) > MAX_STATES) {
    throw new InputError(`A Generations rule has 3 to ${MAX_STATES} states, and ${quoted(text)} has ${states}.`);
  }
  const rule = within(`The rule ${quoted(text)}`, () => ({
    birth: readCondition(birth),
    survival: readCondition(survival),
    states: Number(states),
  }));
  const notice = `No cell has 9 neighbours, so the 9 in ${text} is dropped: the rule is ${writeRule(rule)}.`;
  return { rule, notice: (birth + survival).includes('9') ? notice : null };
}
