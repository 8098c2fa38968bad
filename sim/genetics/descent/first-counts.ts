// A founder's line is named only at a later survey. Its family then gets back the members that it had at the first tick.
import { type Family, type FamilyHistory, MOST_FAMILIES, NO_FAMILY_ID } from './family-history.ts';
import type { Tree } from './tree.ts';

/** Every snapshot holds these, so the rarest are left out, and in a large world those with a single creature. */
export function firstCountsOf(tree: Tree): Record<string, number> {
  const { creatures } = tree;
  const least = creatures.population > MOST_FAMILIES ? 2 : 1;
  const counts = new Map<number, number>();
  creatures.forEachHead((head) => {
    const genotype = creatures.genotypeOf(head);
    const holders = tree.holdersOf(genotype);
    if (holders >= least && tree.labelOf(genotype) === 0) counts.set(tree.originOf(genotype).place, holders);
  });
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_FAMILIES));
}

export function addToFirstSample(tree: Tree, history: FamilyHistory, { id, founder }: Family): void {
  const { firstTick, firstCounts = {}, samples } = history;
  const { born, place } = tree.originOf(founder);
  const { ids, members } = samples[0];
  const unnamed = ids.indexOf(NO_FAMILY_ID);
  const count = firstCounts[place];
  if (born > firstTick || tree.parentOf(founder) !== 0 || !(count <= members[unnamed])) return;
  members[unnamed] -= count;
  ids.push(id);
  members.push(count);
}
