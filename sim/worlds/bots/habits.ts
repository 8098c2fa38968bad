// How the bots of a family live, for its card.
import { formatShare } from '../../core/words.ts';
import type { Census, Habits } from '../../genetics/descent/creatures.ts';
import type { Grid } from '../../genetics/grid/grid.ts';
import * as L from './layout.ts';

interface BotsCensus extends Census {
  /** Those that lately had most of their energy from bites, and from food. */
  hunters: number;
  scavengers: number;
  /** Those that moved in the last tick. */
  wanderers: number;
  organBearers: number;
}

const HALF_OF_DIET = 128;
const LEAST_SHARE_MENTIONED = 0.1;

export type Diet = 'light' | 'bites' | 'food';

/** Where most of its energy has lately come from. */
export function dietOf(grid: Grid, head: number): Diet {
  if (grid.u8(head, L.BITES_SHARE) >= HALF_OF_DIET) return 'bites';
  return grid.u8(head, L.FOOD_SHARE) >= HALF_OF_DIET ? 'food' : 'light';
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
  readonly describe = describe;

  constructor(private readonly grid: Grid) {}

  newCensus(): BotsCensus {
    return { members: 0, hunters: 0, scavengers: 0, wanderers: 0, organBearers: 0 };
  }

  count(head: number, census: BotsCensus): void {
    const { grid } = this;
    census.hunters += Number(grid.u8(head, L.BITES_SHARE) >= HALF_OF_DIET);
    census.scavengers += Number(grid.u8(head, L.FOOD_SHARE) >= HALF_OF_DIET);
    census.wanderers += Number((grid.u8(head, L.BITE_MARK) & L.WALKED) !== 0);
    census.organBearers += Number(grid.u8(head, L.ORGANS) !== 0);
  }
}
