// A novelty is told once it has lasted and is seen to run in a line. It is dated to that line's first mutant.
import type { WorldEvent } from '../../core/events.ts';
import { formatCount } from '../../core/numbers.ts';
import { formatShare } from '../../core/words.ts';
import { SURVEY_TICKS } from '../descent/family-history.ts';
import { lineWith, mutantBirthOf } from './lines.ts';
import type { Inspection } from './look.ts';
import type { Rise } from './notes.ts';
import type { Novelty } from './subject.ts';

/** Mutation alone keeps most traits at one or two in a hundred. */
const LEAST_SHARE = 0.05;
const FEWEST_BEARERS = 20;
const LOOKS_TO_LAST = 5;

export const MUTANT_ORIGIN = 'The line goes back to one mutant, born at this tick.';

function originOf({ born, isFromTheStart }: Rise): string {
  if (isFromTheStart) return 'The founders had it already.';
  return born === null ? 'It was common from this tick on.' : MUTANT_ORIGIN;
}

/** Brings `rises` up to date, and returns the novelty's event, if it is due. It records that in the families' `told`. */
export function watchNovelty(novelty: Novelty, rises: Record<string, Rise>, look: Inspection): WorldEvent | undefined {
  const { name } = novelty;
  const has = (head: number): boolean => novelty.has(head, look);
  const { tick, families } = look;
  const { tree, history } = families;
  if (name in history.told) return undefined;
  const peers = look.among(novelty.isAmong);
  const bearers = peers.filter(has);
  if (bearers.length * look.stride < FEWEST_BEARERS || bearers.length < peers.length * LEAST_SHARE) {
    delete rises[name];
    return undefined;
  }
  // What most have from one founder is no fluke. Waiting could miss it, since its copies may all act in step.
  const ruling = novelty.isNewsInFounders && 2 * bearers.length > peers.length && lineWith(tree, peers, has);
  const isCertain = ruling ? ruling.share > 0.5 && tree.parentOf(ruling.genotype) === 0 : false;
  const isFromTheStart = isCertain || tick - history.firstTick <= SURVEY_TICKS;
  rises[name] ??= {
    since: tick,
    looks: 0,
    born: isFromTheStart ? null : mutantBirthOf(tree, lineWith(tree, peers, has)),
    isFromTheStart,
  };
  const rise = rises[name];
  const hasLasted = ++rise.looks >= LOOKS_TO_LAST && tick - rise.since >= (novelty.leastTicks ?? 0);
  if (!hasLasted && !isCertain) return undefined;
  const isNews = !rise.isFromTheStart || novelty.isNewsInFounders;
  if (isNews && !lineWith(tree, peers, has)) return undefined;
  delete rises[name];
  history.told[name] = tick;
  if (!isNews) return undefined;

  const family = look.commonestFamily(bearers);
  const first = family ? `${family.name} is the first family` : `These are the first ${tree.creatures.noun}s`;
  const spread = `By tick ${formatCount(tick)}, ${formatShare(bearers.length / peers.length)} of the ${novelty.how}.`;
  const text = `${first} ${novelty.what}. ${originOf(rise)} ${spread}`;
  return { kind: name, text, began: rise.born ?? rise.since, ...(family && { clade: family.id }) };
}
