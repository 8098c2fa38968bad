// What the user has in hand in a Life world. Places are counted from the world's origin, as in a LifeAction.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Point } from '../../../sim/host/messages.ts';
import type { Box, LifeMessages, Orientation, Stamp } from '../../../sim/worlds/life/messages.ts';
import { status } from '../../state.ts';
import { askerOf } from '../../world-calls.ts';

export const { query, queryFile } = askerOf<LifeMessages['questions']>();

/** Their places in the list of tools, which is in index.ts. */
export const DRAW = 0;
export const STAMP = 2;
export const SELECT = 3;
export const UPRIGHT: Orientation = { flipped: false, turns: 0 };

export interface HeldStamp extends Stamp {
  /** What it was pasted as, which can also be opened as a world. */
  readonly text?: string;
}

export const stamp: Signal<HeldStamp | null> = signal(null);
export const orientation: Signal<Orientation> = signal(UPRIGHT);
export const selection: Signal<Box | null> = signal(null);

/** In its proper spelling. */
export const rule: ReadonlySignal<string> = computed(() => String(status.value?.params.rule ?? ''));
export const states: ReadonlySignal<number> = computed(() => Number(rule.value.match(/C(\d+)/)?.[1] ?? 2));

const originNow = (): Point => status.value?.origin ?? { x: 0, y: 0 };

export const fromOrigin = <Place extends Point>(place: Place): Place => ({
  ...place,
  x: place.x - originNow().x,
  y: place.y - originNow().y,
});

export const onGrid = <Place extends Point>(place: Place): Place => ({
  ...place,
  x: place.x + originNow().x,
  y: place.y + originNow().y,
});
