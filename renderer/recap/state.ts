// The recap that is on show, and what brings one up.
import { computed, effect, type Signal, signal } from '@preact/signals';
import type { Clade, WorldFacts } from '../../sim/host/messages.ts';
import type { Recap } from '../../sim/host/recap/messages.ts';
import { ask } from '../connection.ts';
import { hasGenetics } from '../genetics/conditions.ts';
import { info, kind, panel, status } from '../state.ts';
import { Absence, isLongStretch, type RunEnd } from './absence.ts';

export interface ShownRecap extends Recap {
  readonly title: string;
  /** As they were at its end, so that their names outlast a jump into the past. */
  readonly clades: readonly Clade[];
}

export const recap: Signal<ShownRecap | null> = signal(null);
/** That of the last absence on this branch, which the diary can show again. */
export const lastGreeting: Signal<ShownRecap | null> = signal(null);

export const hasRecap = (facts: WorldFacts | undefined): boolean => facts !== undefined && hasGenetics(facts);

async function fetchRecap(title: string, from: number): Promise<ShownRecap | null> {
  const [reply, descent] = await Promise.all([ask('recap', { from }), ask('descent', {})]);
  return reply ? { ...reply, title, clades: descent?.clades ?? [] } : null;
}

export async function showWholeRecap(): Promise<void> {
  recap.value = await fetchRecap('The story so far', 0);
}

export function showLastGreeting(): void {
  recap.value = lastGreeting.peek();
}

/** A hidden page has had no status, so the sim process is asked how far the run has come. */
async function welcomeBack(seen: RunEnd): Promise<void> {
  // A card that is still up may not have been read, so the new one covers its stretch too.
  const shown = recap.peek();
  const fetched = await fetchRecap(
    'Since you left',
    shown && shown === lastGreeting.peek() ? shown.from : seen.lastTick,
  );
  const branch = status.peek()?.branch;
  if (!fetched || branch === undefined || !isLongStretch(seen, { branch, lastTick: fetched.to })) return;
  lastGreeting.value = fetched;
  recap.value = fetched;
}

/** Where the recap hides the panel, it makes way for another panel or a creature. */
function makeWay(): void {
  if (document.querySelector('.side > .panel')?.checkVisibility() === false) recap.value = null;
}

export function watchForReturn(): void {
  panel.subscribe(makeWay);
  computed(() => Boolean(status.value?.selection)).subscribe((isFollowing) => isFollowing && makeWay());
  let absence = new Absence(Date.now());
  let branch: number | undefined;
  info.subscribe(() => {
    absence = new Absence(Date.now());
  });
  effect(() => {
    const now = status.value;
    if (now) absence.show(now, Date.now());
    if (now?.branch === branch) return;
    branch = now?.branch;
    recap.value = null;
    lastGreeting.value = null;
  });
  const leave = (): void => absence.leave(status.peek(), Date.now());
  const touch = (): void => {
    const seen = absence.touch(status.peek(), Date.now());
    if (seen && hasRecap(kind.peek())) void welcomeBack(seen);
    if (!document.hasFocus()) leave();
  };
  window.addEventListener('blur', leave);
  window.addEventListener('focus', touch);
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : touch()));
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'wheel'])
    window.addEventListener(type, touch, { capture: true, passive: true });
}
