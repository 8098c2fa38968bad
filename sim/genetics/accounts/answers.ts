// Answers the window's questions about the accounts.
import * as z from 'zod/mini';
import type { Answers } from '../../core/questions.ts';
import { sum } from '../../core/sums.ts';
import type { Families } from '../descent/families.ts';
import { NO_FAMILY_ID } from '../descent/family-history.ts';
import { nameOf } from '../descent/identity.ts';
import type { GridSetup } from '../grid/geometry.ts';
import type { Grid } from '../grid/grid.ts';
import type { AccountQuestions, FamilyAccount, FoodWeb, WebNode } from './messages.ts';
import { surveyRanges } from './ranges.ts';

/** A larger world's members are as at its last survey, since counting them for each frame would be slow. */
const MOST_CELLS_COUNTED = 1 << 20;

/** Those of each trade that are in no family come first. */
function nodesOf(families: Families): WebNode[] {
  const { tree, history } = families;
  const { trades, population } = tree.creatures;
  const counts = tree.memory.cells > MOST_CELLS_COUNTED ? null : families.countMembers();
  const named = history.families.map((family, index) => ({
    family: family.id,
    trade: family.trade ?? null,
    name: nameOf(families, family),
    members: counts?.[index + 1] ?? family.members,
  }));
  const unnamed = (trades?.names ?? [null]).map((trade, index) => {
    const inFamilies = sum(named.map((each) => (each.trade === trade ? each.members : 0)));
    const members = Math.max(0, (trades?.populationOf(index) ?? population) - inFamilies);
    return { family: NO_FAMILY_ID, trade, name: 'In no family', members };
  });
  return [...unnamed, ...named];
}

function webOf(families: Families, stretch: 'recent' | 'total'): FoodWeb {
  const { from, to, flows } = families.accounts.statement(stretch);
  const ends = [...new Set(flows.flatMap(({ eater, eaten }) => (typeof eaten === 'string' ? eater : [eater, eaten])))];
  const nodes = nodesOf(families).filter(
    ({ family, trade, members }) => members > 0 || ends.some((end) => end.family === family && end.trade === trade),
  );
  return { from, to, flows, nodes, trades: families.tree.creatures.trades?.names ?? [] };
}

function accountOf(grid: Grid, families: Families, setup: GridSetup, id: number): FamilyAccount | null {
  const { accounts, history } = families;
  const family = history.families.find((each) => each.id === id);
  const node = family && nodesOf(families).find((each) => each.family === id);
  if (!node) return null;
  return {
    ...node,
    isReleased: family.releasedAs !== undefined,
    total: accounts.statement('total').of(id),
    recent: accounts.recentOf(id),
    range: (node.members > 0 && surveyRanges(grid, families, setup).get(id)) || (accounts.stored.ranges[id] ?? null),
  };
}

export const accountAnswers = (grid: Grid, families: Families, setup: GridSetup): Answers<AccountQuestions> => ({
  account: {
    args: z.object({ family: z.number() }),
    answer: ({ family }) => accountOf(grid, families, setup, family),
  },
  web: {
    args: z.object({ stretch: z.enum(['recent', 'total']) }),
    answer: ({ stretch }) => webOf(families, stretch),
  },
});
