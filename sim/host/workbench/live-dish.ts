// The dish beside the editor, and that of a watched duel. They have no clock: the page asks them to advance a few ticks at a time.
import { observeColony } from '../../genetics/dish.ts';
import type { Conditions, ObservedDish } from '../../genetics/genetics.ts';
import { WatchedRound } from '../../genetics/grid/watched-round.ts';
import type { DishFrame, Genome, RoundFrame, RoundName } from '../../genetics/messages.ts';
import type { DuelSubject } from './messages.ts';

export class LiveDish {
  private growing: { readonly key: string; readonly dish: ObservedDish } | null = null;

  advance(conditions: Conditions, genome: Genome, seed: number, ticks: number): DishFrame {
    const key = JSON.stringify([conditions.kind.name, conditions.params, genome, seed]);
    if (this.growing?.key !== key) this.growing = { key, dish: observeColony(conditions, genome, seed) };
    this.growing.dish.run(ticks);
    return this.growing.dish.frame();
  }
}

export class LiveRound {
  private playing: { readonly key: string; readonly round: WatchedRound } | null = null;

  advance(conditions: Conditions, request: DuelSubject & RoundName, ticks: number): RoundFrame {
    const key = JSON.stringify(request);
    if (this.playing?.key !== key) {
      this.playing?.round.world.dispose();
      const genomes = request.rivals.map(({ genome }) => genome);
      this.playing = { key, round: new WatchedRound(conditions, genomes, request) };
    }
    this.playing.round.run(ticks);
    return this.playing.round.frame();
  }
}
