// The largest, the oldest and the most fertile creature, as seen at the looks since any tick.
import type { WorldRecord } from '../../core/events.ts';
import { counted } from '../../core/words.ts';
import type { Families } from '../descent/families.ts';
import type { ChronicleNotes, Holder } from './notes.ts';
import { RECORD_KINDS, type RecordKind } from './notes.ts';
import type { ChronicledWorld } from './subject.ts';

/** Only a long decline makes more. */
const MOST_HOLDERS = 48;

const WORDS: Readonly<Record<RecordKind, { readonly label: string; amount(value: number): string }>> = {
  body: { label: 'Largest body', amount: (value) => counted(value, 'cell') },
  age: { label: 'Oldest', amount: (value) => counted(value, 'tick') },
  young: { label: 'Most young', amount: (value) => counted(value, 'young', 'young') },
};

/** Drops the holders that the new one matches. Past the limit, it drops the one that followed another soonest. */
export function addHolder(holders: Holder[], holder: Holder): void {
  const matched = holders.splice(holders.findLastIndex(({ value }) => value > holder.value) + 1);
  holders.push({ ...holder, firstTick: matched[0]?.value === holder.value ? matched[0].firstTick : holder.tick });
  if (holders.length <= MOST_HOLDERS) return;
  const gaps = holders.slice(1, -1).map(({ tick }, before) => tick - holders[before].tick);
  holders.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1);
}

export function* noteRecords(
  { holders }: ChronicleNotes,
  subject: ChronicledWorld,
  families: Families,
  tick: number,
): Generator<void> {
  const { creatures } = families.tree;
  const bests = RECORD_KINDS.map((kind) => ({ kind, measure: subject.measures[kind], head: 0, value: 0 }));
  yield* creatures.forEachHeadInParts((head) => {
    for (const best of bests) {
      const value = best.measure(head);
      if (value <= best.value) continue;
      best.value = value;
      best.head = head;
    }
  });
  for (const { kind, head, value } of bests) {
    if (value === 0) continue;
    const { x, y } = creatures.pointOf(head);
    const family = families.familyOf(creatures.genotypeOf(head))?.id ?? null;
    addHolder(holders[kind], { value, tick, firstTick: tick, x, y, noun: subject.nounOf(head), family });
  }
}

export const recordsSince = ({ holders }: ChronicleNotes, from: number): WorldRecord[] =>
  RECORD_KINDS.flatMap((kind) => {
    const holder = holders[kind].find(({ tick }) => tick > from);
    if (!holder) return [];
    const { value, tick, x, y, noun, family } = holder;
    const { label, amount } = WORDS[kind];
    const isNew = holder === holders[kind][0] && holder.firstTick > from;
    return { label, amount: amount(value), tick, x, y, noun, clade: family, isNew };
  });
