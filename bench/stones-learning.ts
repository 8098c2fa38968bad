// Whether the stones learn, against controls, and whether evolved exchange makes them learn faster.

import { below, draw, streamOf } from '../sim/core/random.ts';
import { draftWorld, type WorldOptions } from '../sim/core/setup.ts';
import { mean } from '../sim/core/sums.ts';
import type { Stone } from '../sim/worlds/stones/board.ts';
import { Contest, contestSetup } from '../sim/worlds/stones/contest.ts';
import type { Receiver } from '../sim/worlds/stones/heredity.ts';
import { stones } from '../sim/worlds/stones/index.ts';
import { CONTEST_TICKS } from '../sim/worlds/stones/messages.ts';
import type { StonesParams, StonesSetup } from '../sim/worlds/stones/params.ts';
import { Population } from '../sim/worlds/stones/population.ts';
import { readStones } from '../sim/worlds/stones/scene.ts';
import { meanPreferences } from '../sim/worlds/stones/stats.ts';
import { Store } from '../sim/worlds/stones/store.ts';
import { HELD_OUT_SEEDS, reportSeeds } from './seeds.ts';
import { estimate } from './stones.ts';
import { type Benchmarks, report } from './support.ts';

const LAST_TICK = 5000;
/** Shares are averaged over this many ticks. */
const SPELL_TICKS = 40;
/** Keeps the draws of the drift, and the seeds of the contests, apart from the world's. */
const APART = 100;

/** The control: as many stones receive, from as many donors, but who they are is left to chance. */
class DriftingPopulation extends Population {
  private ticks = 0;

  protected override findReceivers(params: StonesParams): Receiver[] {
    const stream = streamOf(this.stones[0].cell, this.ticks++, APART);
    const left = [...this.stones];
    let draws = 0;
    const anyOf = (some: readonly Stone[]): number => below(draw(stream, draws++), some.length);
    return super.findReceivers(params).map(({ donors }) => ({
      stone: left.splice(anyOf(left), 1)[0],
      donors: donors.map(() => this.stones[anyOf(this.stones)]),
    }));
  }
}

interface Measures {
  readonly granted: number;
  readonly caught: number;
  /** The share of the weights after a contest with random networks. */
  readonly won: number;
}

class Run {
  readonly population: Population;
  private setup: StonesSetup;

  constructor(options: WorldOptions, Kind: typeof Population = Population) {
    this.setup = draftWorld({ kind: stones }, options).setup as StonesSetup;
    const store = new Store(this.setup);
    const origins = new Uint8Array(store.traced);
    const founders = readStones(this.setup, {}).map((state, id) => store.keep({ ...state, id, origins }));
    this.population = new Kind(this.setup, store, founders);
  }

  /** Of every other stone's network, against as many random ones. */
  contest(): number {
    const { setup, population } = this;
    const team = population.stones.filter(({ id }) => id % 2 === 0).map(({ weights }) => weights);
    const seed = draw(streamOf(setup.seed, setup.tick, APART), 0);
    return new Contest(contestSetup(setup, seed), team).advance(CONTEST_TICKS).view().share;
  }

  /** Over the spell that ends at that tick. */
  sharesAt(tick: number): Omit<Measures, 'won'> {
    const events = Array.from({ length: tick - this.setup.tick }, () => {
      const counts = this.population.step(this.setup);
      this.setup = { ...this.setup, tick: this.setup.tick + 1 };
      return counts;
    }).slice(-SPELL_TICKS);
    return {
      granted: mean(events.map(({ moves, refusals }) => moves / (moves + refusals))),
      caught: mean(events.map(({ exchanges }) => exchanges / this.setup.params.stones)),
    };
  }

  measureAt(tick: number): Measures {
    return { ...this.sharesAt(tick), won: this.contest() };
  }
}

const MEASURES = ['granted', 'caught', 'won'] as const;

const rowOf = (label: string, bySeed: readonly Measures[]): string[] => [
  label,
  ...MEASURES.map((name) =>
    estimate(
      bySeed.map((each) => each[name]),
      3,
    ),
  ),
];

const inWords = (measures: Measures): string =>
  MEASURES.map((name) => `${name} ${measures[name].toFixed(3)}`).join(', ');

function learning(preset: string): void {
  const results: Record<string, Measures>[] = [];
  reportSeeds((seed) => {
    const run = new Run({ preset, seed });
    // Before the first tick the networks are random too.
    const start = { won: run.contest(), ...run.sharesAt(SPELL_TICKS) };
    const end = run.measureAt(LAST_TICK);
    const drift = new Run({ preset, seed }, DriftingPopulation).measureAt(LAST_TICK);
    results.push({ start, end, drift });
    return {
      figures: { start: inWords(start), end: inWords(end), drift: inWords(drift) },
      claims: {
        'takes at least 0.65 from random networks': end.won >= 0.65,
        'random against random is within 0.45–0.55': start.won >= 0.45 && start.won <= 0.55,
        'takes more than under drift': end.won > drift.won,
      },
    };
  });
  const rows = Object.keys(results[0]).map((stage) =>
    rowOf(
      stage,
      results.map((result) => result[stage]),
    ),
  );
  report([[preset, ...MEASURES], ...rows]);
}

/** Stones that see the whole board. */
function commons(): void {
  const results = HELD_OUT_SEEDS.map((seed) => new Run({ preset: 'commons', seed }).measureAt(LAST_TICK));
  report([['commons', ...MEASURES], rowOf('end', results)]);
}

/** With the dance's own factor of 1 every weight is passed on, and the two kinds are the same. */
const HALF_EXCHANGE = 0.5;
const COMPARED_TICKS: readonly number[] = [1000, 3000];

interface Comparison {
  /** By compared tick. */
  readonly random: readonly Measures[];
  readonly evolved: readonly Measures[];
  /** By neuron, at the last tick. */
  readonly preferences: readonly number[];
}

function compareExchanges(seed: number): Comparison {
  const runOf = (exchange: string): Run =>
    new Run({ preset: 'small-dance', seed, params: { exchange, exchangeFactor: HALF_EXCHANGE } });
  const measuresOf = (run: Run): Measures[] => COMPARED_TICKS.map((tick) => run.measureAt(tick));
  const random = measuresOf(runOf('random'));
  const run = runOf('evolved');
  const evolved = measuresOf(run);
  console.log(
    `Seed ${seed}: random ${random.map(inWords).join(' then ')}; evolved ${evolved.map(inWords).join(' then ')}`,
  );
  return { random, evolved, preferences: meanPreferences(run.population.stones) };
}

function reportExchanges(comparisons: readonly Comparison[]): void {
  const rows = COMPARED_TICKS.flatMap((tick, at) => {
    const these = comparisons.map(({ random }) => random[at]);
    const those = comparisons.map(({ evolved }) => evolved[at]);
    const gains = those.map(({ granted, caught, won }, seed) => ({
      granted: granted - these[seed].granted,
      caught: caught - these[seed].caught,
      won: won - these[seed].won,
    }));
    return [rowOf(`random, tick ${tick}`, these), rowOf('evolved', those), rowOf('difference', gains)];
  });
  report([['', ...MEASURES], ...rows]);
  report([
    ['Mean preference', `at tick ${COMPARED_TICKS.at(-1)}`],
    ['hidden neurons', estimate(comparisons.map(({ preferences }) => mean(preferences.slice(0, -2))))],
    ['outputs', estimate(comparisons.map(({ preferences }) => mean(preferences.slice(-2))))],
  ]);
}

export const learningBenchmarks: Benchmarks = {
  dance: () => learning('dance'),
  'small-dance': () => learning('small-dance'),
  commons,
  'dance-exchange': () => reportExchanges(HELD_OUT_SEEDS.map(compareExchanges)),
};
