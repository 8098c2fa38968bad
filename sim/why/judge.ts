// Decides which genes mattered. All are put back together first, and only if that tells are they tried one by one.
import { mean } from '../core/sums.ts';
import type { Verdict } from './messages.ts';
import { allowingForOthers, chanceOfLead, greatestLead } from './statistics.ts';

/** Replays the family with each set of genes put back, and gives its final shares. `progress` is the part that this is. */
export type Replayer = (
  sets: readonly (readonly number[])[],
  chances: { readonly first: number; readonly count: number },
  progress: readonly [from: number, to: number],
) => Promise<number[][]>;

export interface CausalGene {
  readonly gene: number;
  readonly ends: readonly number[];
  readonly p: number;
}

export interface Judgement {
  readonly verdict: Verdict;
  /** Final shares: as it was, and with all its suspects put back. */
  readonly asItWas: readonly number[];
  readonly allBack: readonly number[];
  readonly causalGenes: readonly CausalGene[];
}

const REPLAYS = 10;
/** The whole set is looked at after each round, so a false finding has at most this chance for each. */
const ROUNDS = 3;
const LEVEL_OF_ALL = 0.005;
const LEVEL_OF_EACH = 0.02;
/** A round that shows less than this is not followed by another, unless luck cannot be told either. */
const PROMISING = 0.1;
/** More suspects than this are first sifted, with this many replays among them all. */
const MOST_CONFIRMED = 4;
const SIFTING_REPLAYS = 48;
const SIFTING_CHANCES = 100;
const CONFIRMING_CHANCES = 200;

/** The genes whose loss did most harm in a few replays. It proves nothing, and only chooses what to test. */
async function sift(suspects: readonly number[], replay: Replayer): Promise<readonly number[]> {
  if (suspects.length <= MOST_CONFIRMED) return suspects;
  const count = Math.max(1, Math.min(REPLAYS / 2, Math.floor(SIFTING_REPLAYS / suspects.length)));
  const sets = suspects.map((gene) => [gene]);
  const means = (await replay(sets, { first: SIFTING_CHANCES, count }, [0.45, 0.7])).map(mean);
  const order = [...suspects.keys()].sort((a, b) => means[a] - means[b]);
  return order.slice(0, MOST_CONFIRMED).map((index) => suspects[index]);
}

/** `worthwhile` is the least lead in share that would explain the rise. A lead that is surely less is luck. */
export async function judge(suspects: readonly number[], worthwhile: number, replay: Replayer): Promise<Judgement> {
  if (suspects.length === 0) {
    const [asItWas] = await replay([[]], { first: 0, count: REPLAYS }, [0, 1]);
    return { verdict: 'luck', asItWas, allBack: [], causalGenes: [] };
  }
  const asItWas: number[] = [];
  const allBack: number[] = [];
  let p = 1;
  for (let round = 0; p > LEVEL_OF_ALL; round++) {
    const isLuck = round > 0 && greatestLead(asItWas, allBack) < worthwhile;
    if (round === ROUNDS || (isLuck && p > PROMISING)) {
      return { verdict: isLuck ? 'luck' : 'unclear', asItWas, allBack, causalGenes: [] };
    }
    const chances = { first: round * REPLAYS, count: REPLAYS };
    const ends = await replay([[], suspects], chances, [0.15 * round, 0.15 * (round + 1)]);
    asItWas.push(...ends[0]);
    allBack.push(...ends[1]);
    p = chanceOfLead(asItWas, allBack);
  }
  if (suspects.length === 1) {
    const causalGene = { gene: suspects[0], ends: allBack, p: p * ROUNDS };
    return { verdict: 'selection', asItWas, allBack, causalGenes: [causalGene] };
  }
  // With chances that no earlier step has seen, since those were picked for how they came out.
  const chosen = await sift(suspects, replay);
  const sets = [[], ...chosen.map((gene) => [gene])];
  const [fresh, ...each] = await replay(sets, { first: CONFIRMING_CHANCES, count: REPLAYS }, [0.7, 1]);
  const chances = allowingForOthers(each.map((ends) => chanceOfLead(fresh, ends)));
  const causalGenes = chosen
    .map((gene, index) => ({ gene, ends: each[index], p: chances[index] }))
    .filter((causalGene) => causalGene.p <= LEVEL_OF_EACH)
    .sort((a, b) => mean(a.ends) - mean(b.ends));
  return { verdict: 'selection', asItWas: causalGenes.length > 0 ? fresh : asItWas, allBack, causalGenes };
}
