// The bots' novelties, eras and records.
import { ERA, type EventKind } from '../../core/events.ts';
import { formatShare } from '../../core/words.ts';
import { type Diet, livingOf } from '../../genetics/accounts/messages.ts';
import type { ChronicledWorld, Novelty, WayOfLife } from '../../genetics/chronicle/subject.ts';
import { CRASH, FALL, TAKEOVER } from '../../genetics/descent/events.ts';
import { organAt } from '../../genetics/grid/contents.ts';
import { type Grid, ORGAN_DIRECTIONS } from '../../genetics/grid/grid.ts';
import * as L from './layout.ts';
import { roleOf } from './organs.ts';
import type { BotsSetup } from './params.ts';

/** A young world is looked at often, and its families' diets swing with their neighbours. */
const DIET_TICKS = 1000;

// biome-ignore format: a table reads best with a row to each entry.
export const BOTS_NOVELTIES = [
  { name: 'hunters', label: 'The first hunters', what: 'to live by hunting', how: 'bots were in families that took more from other families than from light or food', leastTicks: DIET_TICKS },
  { name: 'cannibals', label: 'The first cannibals', what: 'to feed most on its own kin', how: 'bots were in such families', leastTicks: DIET_TICKS },
  { name: 'scavengers', label: 'The first scavengers', what: 'to live on food', how: 'bots were in families that took more from food than from light or other families', leastTicks: DIET_TICKS },
  { name: 'organs', label: 'The first working organs', what: 'with working organs', how: 'bots had one' },
  { name: 'wanderers', label: 'The first wanderers', what: 'to wander', how: 'bots were on the move' },
] as const;

export const BOTS_EVENTS: readonly EventKind[] = [
  ...BOTS_NOVELTIES.map(({ name, label }) => ({ name, label })),
  TAKEOVER,
  CRASH,
  FALL,
  ERA,
];

const DIET_ERAS: readonly { readonly diet: Diet; readonly name: string; readonly meal: string }[] = [
  { diet: 'sun', name: 'basking', meal: 'light' },
  { diet: 'prey', name: 'hunting', meal: 'other families' },
  { diet: 'kin', name: 'cannibals', meal: 'their own kin' },
  { diet: 'food', name: 'scavenging', meal: 'what lies about' },
];
const ORGAN_ERA_SHARE = 0.5;

/** Of `setup`, only the parameters that cannot change are read. */
export function botsSubject(grid: Grid, setup: BotsSetup): ChronicledWorld {
  const organsOf = (head: number): readonly number[] => ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)];
  const tests: Readonly<Record<(typeof BOTS_NOVELTIES)[number]['name'], Novelty['has']>> = {
    hunters: (head, look) => livingOf(look.dietOf(head)) === 'prey',
    cannibals: (head, look) => look.dietOf(head)[0] === 'kin',
    scavengers: (head, look) => livingOf(look.dietOf(head)) === 'food',
    organs: (head) =>
      organsOf(head).some((direction) => {
        const { genome, pointer } = organAt(grid, grid.beside(head, direction));
        return roleOf(genome, pointer, setup.params.organs) !== 'idle';
      }),
    wanderers: (head) => (grid.u8(head, L.BITE_MARK) & L.WALKED) !== 0,
  };
  return {
    novelties: BOTS_NOVELTIES.map((novelty) => ({ ...novelty, isNewsInFounders: true, has: tests[novelty.name] })),
    measures: {
      body: (head) => 1 + organsOf(head).length,
      age: (head) => grid.u32(head, L.AGE),
      young: (head) => grid.youngOf(head),
    },
    nounOf: () => grid.noun,
    wayOfLife(look): WayOfLife {
      const bearers = look.shareOf((head) => organsOf(head).length > 0);
      if (bearers >= ORGAN_ERA_SHARE)
        return { name: 'organs', evidence: `${formatShare(bearers)} of the bots had organs` };
      const [{ name, meal, share }] = DIET_ERAS.map((era) => ({
        ...era,
        share: look.shareOf((head) => look.dietOf(head)[0] === era.diet),
      })).sort((a, b) => b.share - a.share);
      return { name, evidence: `${formatShare(share)} of the bots were in families that fed most on ${meal}` };
    },
  };
}
