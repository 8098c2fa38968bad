// Runs the contests of the learning curve, one after another and a few ticks at a time.
import { useEffect, useState } from 'preact/hooks';
import { CONTEST_TICKS, type Moment } from '../../../sim/worlds/stones/messages.ts';
import { info } from '../../state.ts';
import { useStatus } from '../../ui/queries.ts';
import { query } from './learning.ts';

/** Leaves the world most of its thread. */
const REST_MS = 12;
const MOST_KEPT = 2000;
/** A contest among few stones is much down to luck, so it is repeated until about this many have played. */
const ENOUGH_STONES = 900;
const MOST_ROUNDS = 4;

/** By all that a score depends on, so they hold across a change of tab, a rewind or a branch. */
const scores = new Map<string, number>();

export interface Scores {
  /** By moment: its shares in the rounds that have been played. */
  readonly shares: readonly (readonly number[])[];
  /** How many rounds each moment gets. */
  readonly rounds: number;
}

/** A rival of null is random networks. */
export function useScores(moments: readonly Moment[], rival: Moment | null): Scores {
  // A contest has no mutation, and its exchange is random.
  const { mutationRate: _rate, exchange: _kind, ...params } = useStatus('params') ?? {};
  const { seed, width } = info.value ?? {};
  const rounds = Math.min(MOST_ROUNDS, Math.ceil(ENOUGH_STONES / Number(params.stones ?? ENOUGH_STONES)));
  // The first and the latest come first, since they say most.
  const inTurn = [...moments.slice(0, 1), ...moments.slice(1).reverse()];
  const contests = Array.from({ length: rounds }, (_, round) =>
    inTurn.map(({ key: own }) => ({ own, round, key: JSON.stringify([seed, width, params, own, rival?.key, round]) })),
  ).flat();
  const wanted = contests.find(({ key }) => !scores.has(key));
  const [, setLast] = useState('');
  useEffect(() => {
    if (!wanted) return undefined;
    let isLive = true;
    const { own, round, key } = wanted;
    const request = { own, rival: rival?.key ?? null, round, until: CONTEST_TICKS, isWatched: false };
    const advance = async (): Promise<void> => {
      const view = isLive && (await query('contest', request));
      if (!view || !isLive) return;
      if (view.tick < CONTEST_TICKS) return void setTimeout(advance, REST_MS);
      if (scores.size >= MOST_KEPT) scores.clear();
      scores.set(key, view.share);
      setLast(key);
    };
    void advance();
    return () => {
      isLive = false;
    };
  }, [wanted?.key]);
  const sharesOf = (moment: Moment): number[] =>
    contests.filter(({ own }) => own === moment.key).flatMap(({ key }) => scores.get(key) ?? []);
  return { shares: moments.map(sharesOf), rounds };
}
