// The champion of a stored generation. Its table is in that generation's statistics.
import { useEffect, useState } from 'preact/hooks';
import type { Series } from '../../../sim/host/messages.ts';
import { type Champion, ROLES, SHAPES, statOf } from '../../../sim/worlds/gomoku/messages.ts';
import { ask } from '../../connection.ts';
import { useStatus } from '../../ui/queries.ts';

export interface Contender {
  readonly champion: Champion;
  /** Its share of the points against the classic player. */
  readonly score: number;
}

const isKnown = (value: number | null): value is number => value !== null;

function firstOf({ ticks, stats }: Series): Contender | null {
  const [score] = stats.championScore;
  const [attack, defence] = ROLES.map((role) => SHAPES.map(({ name }) => stats[statOf(role, name)][0]));
  if (ticks.length === 0 || score === null || !attack.every(isKnown) || !defence.every(isKnown)) return null;
  return { champion: { generation: ticks[0], attack, defence }, score };
}

/** Where the history has been thinned, it is that of the next generation that is kept. */
async function contenderOf(from: number, last: number): Promise<Contender | null> {
  for (const to of [from, last]) {
    const series = await ask('series', { from, to });
    const found = series && firstOf(series);
    if (found) return found;
  }
  return null;
}

export function useContender(generation: number | null, last: number): Contender | null {
  const [contender, setContender] = useState<Contender | null>(null);
  useEffect(() => {
    let isLive = true;
    if (generation === null) setContender(null);
    else void contenderOf(generation, last).then((found) => isLive && setContender(found));
    return () => {
      isLive = false;
    };
  }, [generation, useStatus('branch')]);
  return contender;
}
