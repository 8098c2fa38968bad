// An era is a stretch with one way of life. Where that stays the same for long, a takeover begins the next.
import { ERA, type WorldEvent } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { quietTicks } from '../descent/events.ts';
import type { Family } from '../descent/family-history.ts';
import type { Inspection } from './look.ts';
import type { EraNotes } from './notes.ts';
import type { WayOfLife } from './subject.ts';

/** A takeover ends an era that has lasted this long, and for this share of the world's age. */
const SHORTEST_REIGN_TICKS = 5000;
const LEAST_REIGN_SHARE = 0.25;
const ORDINALS: readonly string[] = ['', 'second ', 'third ', 'fourth ', 'fifth '];

/** Brings the notes up to date, and returns an era's event once its way of life has lasted. */
export function watchEra(eras: EraNotes, { name, evidence }: WayOfLife, look: Inspection): WorldEvent | undefined {
  const { tick } = look;
  if (name !== eras.next?.way) eras.next = name === eras.way ? null : { way: name, since: tick };
  const { next } = eras;
  if (!next || tick - next.since < quietTicks(next.since - look.families.history.firstTick)) return undefined;
  const earlier = eras.counts[name] ?? 0;
  Object.assign(eras, { began: next.since, way: name, next: null, counts: { ...eras.counts, [name]: earlier + 1 } });
  const title = earlier < ORDINALS.length ? `The ${ORDINALS[earlier]}age of ${name}` : `Another age of ${name}`;
  return { kind: ERA.name, text: `${title}. By tick ${formatCount(tick)}, ${evidence}.`, began: next.since };
}

/** The era that a family begins as it takes over, if the last is long enough. `age` is the world's. */
export function eraOfTakeover(eras: EraNotes, { id, name }: Family, tick: number, age: number): WorldEvent | undefined {
  const least = Math.max(SHORTEST_REIGN_TICKS, age * LEAST_REIGN_SHARE);
  if (eras.way === null || eras.next || tick - eras.began < least) return undefined;
  eras.began = tick;
  return { kind: ERA.name, text: `The age of ${name}. It is still a time of ${eras.way}.`, clade: id };
}
