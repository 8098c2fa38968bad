// Sums up a network's wishes as a short rule. `wishes` and `met` are by situation: each counts as often as the stones
// meet it, since most of the 256 hardly ever arise.

import { sum } from '../../core/sums.ts';
import type { CellCondition, RuleOfThumb, SimpleRule } from './messages.ts';
import { NEAR_CELLS } from './near-view.ts';

/** A longer rule must be right in this share more. */
const LEAST_GAIN = 0.03;

const CONDITIONS: readonly CellCondition[] = NEAR_CELLS.flatMap((_, cell) =>
  [true, false].map((isTaken) => ({ cell, isTaken })),
);

/** By wish: the share of all meetings that fulfil the conditions and end in it. */
type WishShares = (...conditions: CellCondition[]) => number[];

function wishSharesOf(wishes: Uint8Array, met: Uint32Array): WishShares {
  const total = sum(met) || 1;
  return (...conditions) => {
    const cells = conditions.reduce((bits, { cell }) => bits | (1 << cell), 0);
    const taken = conditions.reduce((bits, { cell, isTaken }) => bits | (Number(isTaken) << cell), 0);
    const counts = [0, 0, 0, 0];
    for (let situation = 0; situation < met.length; situation++)
      if ((situation & cells) === taken) counts[wishes[situation]] += met[situation];
    return counts.map((count) => count / total);
  };
}

const commonest = (shares: readonly number[]): number => shares.indexOf(Math.max(...shares));

/** The best rule that looks at one cell, or at none where that gains too little. */
function bestSimpleRule(sharesWhere: WishShares): RuleOfThumb {
  const all = sharesWhere();
  const usual = commonest(all);
  let best: RuleOfThumb = { cell: null, ifTaken: usual, otherwise: usual, exception: null, right: all[usual] };
  for (const cell of NEAR_CELLS.keys()) {
    const taken = sharesWhere({ cell, isTaken: true });
    const empty = sharesWhere({ cell, isTaken: false });
    const right = Math.max(...taken) + Math.max(...empty);
    if (right > Math.max(best.right, all[usual] + LEAST_GAIN))
      best = { cell, ifTaken: commonest(taken), otherwise: commonest(empty), exception: null, right };
  }
  return best;
}

export function simpleRuleOf(wishes: Uint8Array, met: Uint32Array): SimpleRule {
  const { cell, ifTaken, otherwise } = bestSimpleRule(wishSharesOf(wishes, met));
  return { cell, ifTaken, otherwise };
}

/** The simple rule, with the one exception of two cells that gains most. */
export function ruleOfThumb(wishes: Uint8Array, met: Uint32Array): RuleOfThumb {
  const sharesWhere = wishSharesOf(wishes, met);
  const simple = bestSimpleRule(sharesWhere);
  let best = simple;
  for (const first of CONDITIONS.filter(({ cell }) => simple.cell === null || cell === simple.cell)) {
    const usual = first.isTaken ? simple.ifTaken : simple.otherwise;
    for (const second of CONDITIONS.filter(({ cell }) => cell !== first.cell)) {
      const shares = sharesWhere(first, second);
      const right = simple.right + Math.max(...shares) - shares[usual];
      if (right > Math.max(best.right, simple.right + LEAST_GAIN))
        best = { ...simple, exception: { conditions: [first, second], wish: commonest(shares) }, right };
    }
  }
  return best;
}
