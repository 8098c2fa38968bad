// A contest: two sets of networks share a fresh board, with no mutation. The score is the share of the weights that
// descend from the first set.
import { draw, streamOf } from '../../core/random.ts';
import { mean } from '../../core/sums.ts';
import { Purpose, randomWeights, sownCells } from './chance.ts';
import { CONTEST_TICKS, type ContestView } from './messages.ts';
import { type StonesSetup, weightCount } from './params.ts';
import { Population } from './population.ts';
import { Store } from './store.ts';

/** A larger board would only take longer. */
const LARGEST_SIDE = 48;
/** A weight's origin is its side. */
const OWN = 0;

/** The networks that a side's stones take in turn. */
export type Team = readonly Int8Array[];

/** The world's own rules and density. Exchange is random, so that only the networks compete. */
export function contestSetup({ width, params }: StonesSetup, seed: number): StonesSetup {
  const side = Math.min(width, LARGEST_SIDE);
  const count = Math.floor((params.stones * side * side) / (width * width));
  // An even number, so that the sides start level.
  const stones = Math.max(2, count - (count % 2));
  const rules = { ...params, stones, exchange: 'random', mutationRate: 0 } as const;
  return { seed, tick: 0, width: side, height: side, params: rules };
}

export class Contest {
  private readonly population: Population;

  /** With no rival, as many random networks stand in, since variety alone wins a little. */
  constructor(
    private setup: StonesSetup,
    own: Team,
    rival: Team = own.map((_, index) => randomWeights(setup, index, weightCount(setup))),
  ) {
    const store = new Store(setup);
    const stream = streamOf(setup.seed, 0, Purpose.contest);
    const shuffled = sownCells(setup).sort((a, b) => draw(stream, a) - draw(stream, b));
    const stones = shuffled.map((cell, id) => {
      const side = id % 2;
      const team = side === OWN ? own : rival;
      const weights = team[(id >> 1) % team.length];
      return store.keep({ cell, weights, preferences: null, id, origins: new Uint8Array(store.traced).fill(side) });
    });
    this.population = new Population(setup, store, stones);
  }

  get tick(): number {
    return this.setup.tick;
  }

  /** Runs this many ticks, or to the end. */
  advance(ticks: number): this {
    for (let done = 0; done < ticks && this.tick < CONTEST_TICKS; done++) {
      this.population.step(this.setup);
      this.setup = { ...this.setup, tick: this.setup.tick + 1 };
    }
    return this;
  }

  view(): ContestView {
    const { stones } = this.population;
    const shares = stones.map(({ origins }) => mean(origins.map((side) => Number(side === OWN))));
    return {
      tick: this.setup.tick,
      side: this.setup.width,
      share: mean(shares),
      cells: Uint16Array.from(stones, ({ cell }) => cell),
      shares: Float32Array.from(shares),
    };
  }
}
