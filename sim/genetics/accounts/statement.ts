// The stored accounts of a stretch, in the terms of the window and the tables.

import { sum } from '../../core/sums.ts';
import type { Family } from '../descent/family-history.ts';
import { TALLIES } from './layout.ts';
import type { Flow, LifeCounts, Party, Stretch } from './messages.ts';
import { SOURCES } from './messages.ts';
import type { AccountEntry, Period } from './stored.ts';

const isFamily = (end: Flow['eaten'], family: number): boolean => typeof end !== 'string' && end.family === family;

export class Statement implements Stretch {
  readonly from: number;
  readonly flows: readonly Flow[];
  private readonly entries: readonly (AccountEntry & { readonly party: Party })[];

  constructor(
    period: Period,
    readonly to: number,
    /** By key. */
    parties: ReadonlyMap<number, Party>,
    private readonly families: readonly Family[],
  ) {
    this.from = period.from;
    this.entries = [...parties].flatMap(([key, party]) =>
      key in period.entries ? { ...period.entries[key], party } : [],
    );
    this.flows = this.entries
      .flatMap(({ party: eater, counts, meals }): Flow[] => [
        ...SOURCES.map((eaten) => ({ eater, eaten, energy: counts[eaten] })),
        ...Object.entries(meals).flatMap(([key, energy]) => {
          const eaten = parties.get(Number(key));
          return eaten ? { eater, eaten, energy } : [];
        }),
      ])
      .filter(({ energy }) => energy > 0)
      .sort((a, b) => b.energy - a.energy);
  }

  /** With the id 0, all that are in no family. */
  of(family: number): Stretch & LifeCounts {
    const own = this.entries.filter(({ party }) => party.family === family);
    const lives = TALLIES.map((name) => [name, sum(own.map(({ counts }) => counts[name]))]);
    return {
      from: Math.max(this.from, this.families.find(({ id }) => id === family)?.start.tick ?? 0),
      to: this.to,
      flows: this.flows.filter(({ eater, eaten }) => isFamily(eater, family) || isFamily(eaten, family)),
      ...(Object.fromEntries(lives) as Record<keyof LifeCounts, number>),
    };
  }
}
