// One look at the living creatures, which the novelties and the eras share.
import type { Families } from '../descent/families.ts';
import type { Family } from '../descent/family-history.ts';
import type { HeadTest } from './subject.ts';

const SAMPLE_SIZE = 1000;

export class Look {
  /** Heads, evenly spread over the world. */
  readonly sample: number[] = [];
  /** How many creatures each of them stands for. */
  readonly stride: number;

  constructor(
    readonly families: Families,
    readonly tick: number,
  ) {
    const { creatures } = families.tree;
    this.stride = Math.ceil(creatures.population / SAMPLE_SIZE);
    let passed = 0;
    creatures.forEachHead((head) => {
      if (passed++ % this.stride === 0) this.sample.push(head);
    });
  }

  among(test?: HeadTest): readonly number[] {
    return test ? this.sample.filter(test) : this.sample;
  }

  shareOf(test: HeadTest, isAmong?: HeadTest): number {
    const heads = this.among(isAmong);
    return heads.filter(test).length / Math.max(1, heads.length);
  }

  /** The family that has the most of these heads. */
  commonestFamily(heads: readonly number[]): Family | undefined {
    const { families } = this;
    const byFamily = Map.groupBy(heads, (head) => families.familyOf(families.tree.creatures.genotypeOf(head)));
    byFamily.delete(undefined);
    return [...byFamily].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
  }
}
