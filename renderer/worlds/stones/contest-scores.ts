// Runs the contests of the learning curve, one after another and a few ticks at a time.
import { useEffect, useState } from 'preact/hooks';
import { CONTEST_TICKS, type Moment } from '../../../sim/worlds/stones/messages.ts';
import { info } from '../../state.ts';
import { useStatus } from '../../ui/queries.ts';
import { query } from './learning.ts';

/** Leaves the world most of its thread. */
const REST_MS = 12;
const MOST_KEPT = 2000;

/** By all that a score depends on, so they hold across a change of tab, a rewind or a branch. */
const scores = new Map<string, number>();

/** By moment: its share against the rival, or null while that is to come. A rival of null is random networks. */
export function useScores(moments: readonly Moment[], rival: Moment | null): (number | null)[] {
  // A contest has no mutation, and its exchange is random.
  const { mutationRate: _rate, exchange: _kind, ...params } = useStatus('params') ?? {};
  const { seed, width } = info.value ?? {};
  const keys = moments.map(({ key }) => JSON.stringify([seed, width, params, key, rival?.key]));
  // The first and the latest come first, since they say most.
  const next = [0, ...[...keys.keys()].reverse()].find((at) => at < keys.length && !scores.has(keys[at]));
  const wanted = next === undefined ? null : { key: keys[next], own: moments[next].key };
  const [, setLast] = useState('');
  useEffect(() => {
    if (!wanted) return undefined;
    let isLive = true;
    const request = { own: wanted.own, rival: rival?.key ?? null, until: CONTEST_TICKS, isWatched: false };
    const advance = async (): Promise<void> => {
      const view = isLive && (await query('contest', request));
      if (!view || !isLive) return;
      if (view.tick < CONTEST_TICKS) return void setTimeout(advance, REST_MS);
      if (scores.size >= MOST_KEPT) scores.clear();
      scores.set(wanted.key, view.share);
      setLast(wanted.key);
    };
    void advance();
    return () => {
      isLive = false;
    };
  }, [wanted?.key]);
  return keys.map((key) => scores.get(key) ?? null);
}
