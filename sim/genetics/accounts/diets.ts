// What each family has lately lived on.
import type { Families } from '../descent/families.ts';
import { NO_FAMILY_ID } from '../descent/family-history.ts';
import { type Diet, energyByDiet } from './messages.ts';

/** By family id, the largest first. The members of one that was only just named were counted with its parent. */
export function recentDiets({ accounts, history }: Families): Map<number, readonly Diet[]> {
  const { flows, to } = accounts.statement('recent');
  const meals = Map.groupBy(flows, ({ eater }) => eater.family);
  const rankedOf = (id: number): Diet[] => energyByDiet(meals.get(id) ?? []).map(([diet]) => diet);
  // Those in no family need be no kin to each other.
  const diets = new Map<number, readonly Diet[]>([
    [NO_FAMILY_ID, rankedOf(NO_FAMILY_ID).filter((diet) => diet !== 'kin')],
  ]);
  for (const { id, parent, start } of history.families)
    diets.set(id, start.tick === to ? (diets.get(parent) ?? []) : rankedOf(id));
  return diets;
}
