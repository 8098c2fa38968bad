// One look at the living creatures, which the novelties and the eras share.
import { recentDiets } from '../accounts/diets.ts';
import type { Diet } from '../accounts/messages.ts';
import type { Families } from '../descent/families.ts';
import { type Family, NO_FAMILY_ID } from '../descent/family-history.ts';

const SAMPLE_SIZE = 1000;

export type HeadTest = (head: number) => boolean;

export class Inspection {
  /** Heads, evenly spread over the world. */
  readonly sample: number[] = [];
  /** How many creatures each of them stands for. */
  readonly stride: number;
  private diets?: ReadonlyMap<number, readonly Diet[]>;

  private constructor(
    readonly families: Families,
    readonly tick: number,
  ) {
    this.stride = Math.ceil(families.tree.creatures.population / SAMPLE_SIZE);
  }

  static *take(families: Families, tick: number): Generator<void, Inspection> {
    const look = new Inspection(families, tick);
    let passed = 0;
    yield* families.tree.creatures.forEachHeadInParts((head) => {
      if (passed++ % look.stride === 0) look.sample.push(head);
    });
    return look;
  }

  among(test?: HeadTest): readonly number[] {
    return test ? this.sample.filter(test) : this.sample;
  }

  shareOf(test: HeadTest, isAmong?: HeadTest): number {
    const heads = this.among(isAmong);
    return heads.filter(test).length / Math.max(1, heads.length);
  }

  private familyOf(head: number): Family | undefined {
    return this.families.familyOf(this.families.tree.creatures.genotypeOf(head));
  }

  /** What has lately given its family energy, the largest first. */
  dietOf(head: number): readonly Diet[] {
    this.diets ??= recentDiets(this.families);
    return this.diets.get(this.familyOf(head)?.id ?? NO_FAMILY_ID) ?? [];
  }

  /** The family that has the most of these heads. */
  commonestFamily(heads: readonly number[]): Family | undefined {
    const byFamily = Map.groupBy(heads, (head) => this.familyOf(head));
    byFamily.delete(undefined);
    return [...byFamily].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
  }
}
