// How the bots of a family live, for its card and for the diary.
import type { EventKind } from '../../core/events.ts';
import { formatShare } from '../../core/words.ts';
import type { Census, FirstHabit, Habits } from '../../genetics/descent/creatures.ts';
import { eventKinds, isHabit } from '../../genetics/descent/events.ts';
import { organAt } from '../../genetics/grid/contents.ts';
import { type Grid, ORGAN_DIRECTIONS } from '../../genetics/grid/grid.ts';
import * as L from './layout.ts';
import { roleOf } from './organs.ts';
import type { BotsSetup } from './params.ts';

interface BotsCensus extends Census {
  /** Those that lately had most of their energy from bites, and from food. */
  hunters: number;
  scavengers: number;
  /** Those that moved in the last tick. */
  wanderers: number;
  organBearers: number;
  /** Those with an organ that does something. It reads their programs, so it is slow. */
  countWorkingOrgans(): number;
}

const HALF_OF_DIET = 128;
const LEAST_SHARE_MENTIONED = 0.1;

export const BOTS_FIRSTS: readonly FirstHabit<BotsCensus>[] = [
  {
    name: 'hunters',
    label: 'The first hunters',
    what: 'to live by biting',
    how: 'get most of their energy from other bots',
    count: ({ hunters }) => hunters,
  },
  {
    name: 'scavengers',
    label: 'The first scavengers',
    what: 'to live on food',
    how: 'get most of their energy from what lies about',
    count: ({ scavengers }) => scavengers,
  },
  {
    name: 'organs',
    label: 'The first working organs',
    what: 'with working organs',
    how: 'have one',
    count: (census) => (isHabit(census.organBearers, census) ? census.countWorkingOrgans() : 0),
  },
  {
    name: 'wanderers',
    label: 'The first wanderers',
    what: 'to wander',
    how: 'moved in this tick',
    count: ({ wanderers }) => wanderers,
  },
];

export const BOTS_EVENTS: readonly EventKind[] = eventKinds(BOTS_FIRSTS);

export type Diet = 'light' | 'bites' | 'food';

/** Where most of its energy has lately come from. */
export function dietOf(grid: Grid, head: number): Diet {
  if (grid.u8(head, L.BITES_SHARE) >= HALF_OF_DIET) return 'bites';
  return grid.u8(head, L.FOOD_SHARE) >= HALF_OF_DIET ? 'food' : 'light';
}

function hasWorkingOrgan(grid: Grid, setup: BotsSetup, head: number): boolean {
  return ORGAN_DIRECTIONS[grid.u8(head, L.ORGANS)].some((direction) => {
    const { genome, pointer } = organAt(grid, grid.kernel.beside(head, direction));
    return roleOf(genome, pointer, setup.params.organs) !== 'idle';
  });
}

function describe({ members, hunters, scavengers, wanderers, organBearers }: BotsCensus): string {
  const habits: [number, string][] = [
    [members - hunters - scavengers, 'lived mostly on light'],
    [hunters, 'lived by biting'],
    [scavengers, 'lived on food'],
    [organBearers, 'had organs'],
    [wanderers, 'were on the move'],
  ];
  const parts = habits
    .filter(([count]) => count >= members * LEAST_SHARE_MENTIONED)
    .map(([count, what]) => `${formatShare(count / members)} ${what}`);
  return `${parts.join(', ')}.`;
}

export class BotsHabits implements Habits<BotsCensus> {
  readonly firsts = BOTS_FIRSTS;
  readonly describe = describe;

  constructor(
    private readonly grid: Grid,
    /** Only the parameters that cannot change are read. */
    private readonly setup: BotsSetup,
  ) {}

  newCensus(forEachMember: (visit: (head: number) => void) => void): BotsCensus {
    const countWorkingOrgans = (): number => {
      let count = 0;
      forEachMember((head) => {
        count += Number(hasWorkingOrgan(this.grid, this.setup, head));
      });
      return count;
    };
    return { members: 0, hunters: 0, scavengers: 0, wanderers: 0, organBearers: 0, countWorkingOrgans };
  }

  count(head: number, census: BotsCensus): void {
    const { grid } = this;
    census.hunters += Number(grid.u8(head, L.BITES_SHARE) >= HALF_OF_DIET);
    census.scavengers += Number(grid.u8(head, L.FOOD_SHARE) >= HALF_OF_DIET);
    census.wanderers += Number((grid.u8(head, L.BITE_MARK) & L.WALKED) !== 0);
    census.organBearers += Number(grid.u8(head, L.ORGANS) !== 0);
  }
}
