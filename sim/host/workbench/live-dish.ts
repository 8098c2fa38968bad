// The dish beside the editor. It has no clock: the page asks it to advance a few ticks at a time.
import { observeColony } from '../../genetics/dish.ts';
import type { Conditions, ObservedDish } from '../../genetics/genetics.ts';
import type { DishFrame, Genome } from '../../genetics/messages.ts';

export class LiveDish {
  private growing: { readonly key: string; readonly dish: ObservedDish } | null = null;

  advance(conditions: Conditions, genome: Genome, seed: number, ticks: number): DishFrame {
    const key = JSON.stringify([conditions.kind.name, conditions.params, genome, seed]);
    if (this.growing?.key !== key) this.growing = { key, dish: observeColony(conditions, genome, seed) };
    this.growing.dish.run(ticks);
    return this.growing.dish.frame();
  }
}
