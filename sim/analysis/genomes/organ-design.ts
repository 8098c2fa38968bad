// Finds the genes for "grow leaf east". The first gene is both the direction and the organ's first instruction.
import { commandFor, organLanguage, roleOf } from '../../worlds/bots/commands.ts';
import type { BotsParams } from '../../worlds/bots/params.ts';
import { BITE, BOOST, DIRECTIONS, GENES, PHOTOSYNTHESISE, REST } from '../../worlds/bots/rules.ts';
import type { Genome } from './messages.ts';
import { organProgram } from './program.ts';
import type { OrganWish } from './statements.ts';

const GENE_OF_ROLE: Readonly<Record<string, number | undefined>> = { leaf: PHOTOSYNTHESISE, muscle: BOOST, jaw: BITE };

export const ALL_GENES: readonly number[] = Array.from({ length: GENES }, (_, gene) => gene);
export const genesNaming = (direction: number): number[] => ALL_GENES.filter((gene) => gene % DIRECTIONS === direction);

/** One command at `at`, to which all the other genes jump. */
function* candidates(command: number, side: number, aim: number, params: BotsParams): Generator<Genome> {
  const language = organLanguage(params);
  const { length } = language;
  const jump = (from: number, to: number): number =>
    ALL_GENES.find((gene) => (from + gene) % length === to && !commandFor(language, gene)) ?? 1;
  for (let at = 0; at < length; at++) {
    const body = Array.from({ length }, (_, from) => (from === at ? command : jump(from, at)));
    const aimed = command === BITE ? genesNaming(aim).map((gene) => body.with((at + 1) % length, gene)) : [body];
    for (const genes of aimed) for (const first of genesNaming(side)) yield genes.with(0, first);
  }
}

/** Null where this world has no such organ. */
export function designOrgan({ role, aim }: OrganWish, side: number, params: BotsParams): Genome | null {
  if (params.organs === 'simple') {
    const gene = genesNaming(side).find((each) => roleOf([each], 0, 'simple') === role);
    return gene === undefined ? null : [gene];
  }
  const command = GENE_OF_ROLE[role];
  if (command === undefined) return null;
  for (const genes of candidates(command, side, aim, params)) {
    // It may rest once at first, and must then run that one command in every turn.
    const nodes = organProgram(genes, params)?.nodes ?? [];
    const [work, ...others] = nodes.filter(({ position }) => position !== 0 || genes[0] !== REST);
    const isRight = work && others.length === 0 && genes[work.position] === command && (work.direction ?? aim) === aim;
    if (isRight && nodes.every(({ branches }) => branches.every(({ to }) => to === work.position))) return genes;
  }
  return null;
}
