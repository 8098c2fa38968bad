// The wild's novelties, eras and records.
import type { EventKind } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { formatShare } from '../../core/words.ts';
import type { HeadTest } from '../../genetics/chronicle/look.ts';
import type { ChronicledWorld, WayOfLife } from '../../genetics/chronicle/subject.ts';
import { ORGAN_DIRECTIONS } from '../../genetics/grid/grid.ts';
import { bodyFrom } from './bodies.ts';
import type { WildGrid } from './grid.ts';
import { roleOf } from './instructions.ts';
import * as L from './layout.ts';

const WOOD = { name: 'wood', label: 'The first wood', what: 'to grow wood', how: 'plants were wood' };
const THORNS = { name: 'thorns', label: 'The first thorns', what: 'with thorns', how: 'plants had some' };
const MUSCLES = { name: 'muscles', label: 'The first muscles', what: 'with muscles', how: 'animals had one' };

export const NOVELTY_EVENTS: readonly EventKind[] = [WOOD, THORNS, MUSCLES].map(({ name, label }) => ({ name, label }));

/** Of the plants. */
const THORN_ERA_SHARE = 1 / 3;
const FOREST_ERA_SHARE = 1 / 3;
/** Fewer of a trade may be only mutants. */
const FEWEST_SETTLED = 10;

export function wildSubject(grid: WildGrid): ChronicledWorld {
  const isWood: HeadTest = (head) => grid.bytes[head] === L.WOOD;
  const isAnimal: HeadTest = (head) => (grid.bytes[head] & L.ANIMAL) !== 0;
  const isPlant: HeadTest = (head) => !isAnimal(head);
  const hasOrgan =
    (role: string): HeadTest =>
    (head) =>
      ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)].some(
        (direction) => roleOf([grid.organGene(grid.beside(head, direction), 0)]) === role,
      );
  return {
    novelties: [
      { ...WOOD, isAmong: isPlant, has: isWood },
      { ...THORNS, isAmong: isPlant, has: hasOrgan('spike') },
      { ...MUSCLES, isAmong: isAnimal, has: hasOrgan('muscle') },
    ],
    measures: {
      body: (head) => (isWood(head) && grid.parentOf(head) === 0 ? bodyFrom(grid, head).length : 0),
      age: (head) => grid.u32(head, L.AGE),
      young: (head) => grid.youngOf(head),
    },
    nounOf: (head) => (isWood(head) ? 'tree' : grid.tradeOf(head)),
    wayOfLife(look): WayOfLife {
      const { plants, grazers, hunters, wood } = grid.counters.stats();
      const thorny = look.shareOf(hasOrgan('spike'), isPlant);
      const woody = wood / Math.max(1, plants);
      const left = (count: number, trade: string): string => `the ${trade}s numbered ${formatCount(count)}`;
      if (grazers < FEWEST_SETTLED) return { name: 'plants alone', evidence: left(grazers, 'grazer') };
      if (thorny >= THORN_ERA_SHARE)
        return { name: 'thorns', evidence: `${formatShare(thorny)} of the plants had thorns` };
      if (woody >= FOREST_ERA_SHARE)
        return { name: 'forests', evidence: `${formatShare(woody)} of the plants were wood` };
      if (hunters < FEWEST_SETTLED) return { name: 'unhunted herds', evidence: left(hunters, 'hunter') };
      return { name: 'grass', evidence: `${formatShare(1 - woody)} of the plants were grass` };
    },
  };
}
