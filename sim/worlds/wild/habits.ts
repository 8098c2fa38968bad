// How the bots of a family live, for its card.
import { formatShare } from '../../core/words.ts';
import type { Census, FoundingRules, Habits } from '../../genetics/descent/creatures.ts';
import type { WildGrid } from './grid.ts';
import * as L from './layout.ts';

interface WildCensus extends Census {
  grass: number;
  wood: number;
  grazers: number;
  hunters: number;
}

const LEAST_SHARE_MENTIONED = 0.1;

export class WildHabits implements Habits<WildCensus> {
  /** Each of thousands of founders starts a line of its own, and keeps to a patch, so few would reach the usual share. */
  readonly founding: FoundingRules = { sampleSize: 1200, leastRootShare: 0.01 };

  constructor(private readonly grid: WildGrid) {}

  newCensus(): WildCensus {
    return { members: 0, grass: 0, wood: 0, grazers: 0, hunters: 0 };
  }

  count(head: number, census: WildCensus): void {
    const kind = this.grid.bytes[head];
    if (kind === L.GRASS) census.grass++;
    else if (kind === L.WOOD) census.wood++;
    else if (kind === L.GRAZER) census.grazers++;
    else census.hunters++;
  }

  describe({ members, grass, wood, grazers, hunters }: WildCensus): string {
    const counts = { grass, wood, grazers, hunters };
    const parts = Object.entries(counts)
      .filter(([, count]) => count >= members * LEAST_SHARE_MENTIONED)
      .map(([what, count]) => `${formatShare(count / members)} were ${what}`);
    return `${parts.join(', ')}.`;
  }
}
