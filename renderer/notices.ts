// What the window has to say to the user. No notice goes before there was a chance to read it.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Notice, refusalDuring } from '../sim/host/messages.ts';
import { type DialogName, dialog, fileJob, info } from './state.ts';

const PASSING_MS = 5000;
/** A notice counts as read once the user acts in the window, after it has been in view for this long. */
const READING_MS = 2000;
const MOST_SHOWN = 2;

interface Entry {
  readonly notice: Notice;
  readonly isPassing: boolean;
  /** The dialog that was open when it came. */
  readonly dialog: DialogName | null;
  inViewSince?: number;
  isRead?: boolean;
}

/** Oldest first. The newest are shown, and the others come back as those go. */
const entries = signal<readonly Entry[]>([]);
/** A dialog covers the window's notices, so it shows the errors that come while it is open. */
const isInDialog = (entry: Entry): boolean =>
  entry.notice.tone === 'error' && entry.dialog !== null && entry.dialog === dialog.value;
const inDialog = computed(() => entries.value.filter(isInDialog).slice(-MOST_SHOWN));
const shown = computed(() => entries.value.filter((entry) => !isInDialog(entry)).slice(-MOST_SHOWN));
const isPageHidden = signal(document.hidden);
const inView = computed(() => (isPageHidden.value ? [] : (dialog.value === null ? shown : inDialog).value));

export const notices: ReadonlySignal<readonly Notice[]> = computed(() => shown.value.map(({ notice }) => notice));
export const dialogNotices: ReadonlySignal<readonly Notice[]> = computed(() =>
  inDialog.value.map(({ notice }) => notice),
);

export function dismiss(notice: Notice): void {
  entries.value = entries.value.filter((each) => each.notice !== notice);
}

const stays = (notice: Notice): boolean => notice.stays ?? notice.tone === 'error';

/** A new notice replaces those that have been read, except errors that are marked to stay. */
export function notify(notice: Notice, isPassing: boolean = !stays(notice)): void {
  const isKept = ({ notice: { text, tone, stays }, isRead }: Entry): boolean =>
    text !== notice.text && (!isRead || (tone === 'error' && stays === true));
  entries.value = [...entries.value.filter(isKept), { notice, isPassing, dialog: dialog.peek() }];
}

export function markRead(): void {
  const now = performance.now();
  for (const entry of inView.value) entry.isRead ||= now - (entry.inViewSince ?? now) >= READING_MS;
}

effect(() => {
  for (const entry of inView.value) entry.inViewSince ??= performance.now();
  const timers = inView.value
    .filter(({ isPassing }) => isPassing)
    .map(({ notice }) => setTimeout(() => dismiss(notice), PASSING_MS));
  return () => timers.forEach(clearTimeout);
});

// News of a world ends with it. A very recent notice may be about the new world, since it comes by another channel.
info.subscribe(() => {
  const now = performance.now();
  entries.value = entries
    .peek()
    .filter(({ notice, inViewSince = now }) => notice.tone === 'error' || now - inViewSince < READING_MS);
});

// A request to wait for a Save or an Open ends with it.
const fileJobText = computed(() => fileJob.value?.text);
effect(() => {
  const text = fileJobText.value;
  return () => {
    if (text) entries.value = entries.peek().filter(({ notice }) => notice.text !== refusalDuring(text));
  };
});

for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, markRead, true);
document.addEventListener('visibilitychange', () => {
  isPageHidden.value = document.hidden;
});
