// What the window asks a world with a near view about its learning. Nothing here changes the world.
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import type { Answers } from '../../core/questions.ts';
import { draw, streamOf } from '../../core/random.ts';
import { NATURAL } from '../../core/scene-lists.ts';
import { type Archive, type Sample, sampleOf } from './archive.ts';
import type { Stone } from './board.ts';
import { Purpose } from './chance.ts';
import { Contest, contestSetup } from './contest.ts';
import { matrixGuard } from './guard.ts';
import {
  type ContestRequest,
  type ContestView,
  keyOfRule,
  type Moment,
  type Response,
  type RuleShare,
  type StonesMessages,
} from './messages.ts';
import { isTakenIn, SITUATIONS, WISHED_CELLS } from './near-view.ts';
import type { StonesSetup } from './params.ts';
import type { Population } from './population.ts';
import { simpleRuleOf } from './rule-of-thumb.ts';
import { meanPreferences } from './stats.ts';

/** A contest runs on the world's thread, so one answer takes no more than about this many wishes. */
const WISHES_PER_ANSWER = 10_000;

const CONTEST = z.object({
  own: z.string(),
  rival: z.nullable(z.string()),
  round: NATURAL,
  until: NATURAL,
  isWatched: z.boolean(),
});

export class LearningQuestions {
  private readonly summaries = new WeakMap<Sample, Omit<Moment, 'tick'>>();
  /** The one that is watched, and the one for the curve. */
  private readonly contests = new Map<boolean, { readonly key: string; readonly contest: Contest }>();

  constructor(
    private readonly population: Population,
    private readonly archive: Archive,
  ) {}

  answers(setup: StonesSetup, followed: Stone | null): Answers<StonesMessages['questions']> {
    const { stones } = this.population;
    const isNear = setup.params.view === 'near';
    return {
      learning: {
        args: z.object({}),
        answer: () => ({
          past: this.archive.samples.map((sample) => this.momentOf(sample)),
          now: isNear ? this.momentOf(sampleOf(setup.tick, this.population)) : null,
          preferences: meanPreferences(stones),
        }),
      },
      contest: { args: CONTEST, answer: (request) => this.advance(setup, request) },
      response: {
        args: z.object({ situation: NATURAL.check(z.lt(SITUATIONS)) }),
        answer: ({ situation }) => (isNear && followed ? this.responseOf(followed, situation) : null),
      },
    };
  }

  private momentOf(sample: Sample): Moment {
    const summary = this.summaries.get(sample) ?? {
      key: sample.networks
        .reduce((hash, weights) => hash.update(weights), createHash('sha256').update(`${sample.tick} `))
        .digest('hex'),
      rules: this.rulesIn(sample),
    };
    this.summaries.set(sample, summary);
    return { tick: sample.tick, ...summary };
  }

  private rulesIn({ networks, met }: Sample): RuleShare[] {
    const rules = networks.map((weights) => simpleRuleOf(this.population.network.allWishesOf(weights), met));
    return Array.from(Map.groupBy(rules, keyOfRule).values(), (same) => ({
      rule: same[0],
      share: same.length / rules.length,
    })).sort((a, b) => b.share - a.share);
  }

  private sampleWith(key: string | null): Sample | undefined {
    return this.archive.samples.find((sample) => this.momentOf(sample).key === key);
  }

  private advance(setup: StonesSetup, { round, until, isWatched, ...keys }: ContestRequest): ContestView | null {
    const own = this.sampleWith(keys.own);
    const rival = this.sampleWith(keys.rival);
    if (!own || (keys.rival !== null && !rival)) return null;
    const rules = contestSetup(setup, draw(streamOf(setup.seed, own.tick, Purpose.contest), round));
    const key = JSON.stringify([keys.own, keys.rival, rules]);
    const last = this.contests.get(isWatched);
    const contest =
      last?.key === key && last.contest.tick <= until
        ? last.contest
        : new Contest(rules, own.networks, rival?.networks);
    this.contests.set(isWatched, { key, contest });
    return contest.advance(Math.min(until - contest.tick, Math.ceil(WISHES_PER_ANSWER / rules.params.stones))).view();
  }

  private responseOf(stone: Stone, situation: number): Response {
    const { network } = this.population;
    const wish = network.wishIn(situation, stone);
    const neighbours = WISHED_CELLS.map((cell) => (isTakenIn(situation, cell) ? 'stone' : 'empty'));
    return { situation, wish, sums: Array.from(network.sums), isGranted: matrixGuard(wish, neighbours) === 1 };
  }
}
