// What the window has to say to the user.
import { type Signal, signal } from '@preact/signals';
import type { Notice } from '../sim/host/messages.ts';

export const notices: Signal<readonly Notice[]> = signal([]);

const PASSING_MS = 5000;
/** Notices that come this close together are about one thing, and are shown together. */
const TOGETHER_MS = 1000;

let lastNoticeAt = 0;

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

const stays = (notice: Notice): boolean => notice.stays ?? notice.tone === 'error';

/** One that stays does so until it is dismissed, or until later news takes its place. */
export function notify(notice: Notice, isPassing: boolean = !stays(notice)): void {
  const isSameStory = performance.now() - lastNoticeAt < TOGETHER_MS;
  lastNoticeAt = performance.now();
  const kept = notices.value.findLast((each) => isSameStory && stays(each) && each.text !== notice.text);
  notices.value = kept ? [kept, notice] : [notice];
  if (isPassing) setTimeout(() => dismiss(notice), PASSING_MS);
}
