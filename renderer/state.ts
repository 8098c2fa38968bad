// What the page knows. The sim process has the truth; these signals hold the last that it said.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Colouring, Notice, Palette, SimInfo, Status, WorldFacts } from '../sim/host/messages.ts';

const PANEL_NAMES = ['charts', 'inspector', 'settings', 'history', 'tree', 'diary'] as const;
export type PanelName = (typeof PANEL_NAMES)[number];
export type DialogName =
  | 'newWorld'
  | 'recentRuns'
  | 'takeSnapshot'
  | 'addNote'
  | 'help'
  | 'exportPicture'
  | 'exportFilm'
  | 'workbench'
  | 'experiment';

export const kinds: Signal<readonly WorldFacts[]> = signal([]);
export const info: Signal<SimInfo | null> = signal(null);
export const status: Signal<Status | null> = signal(null);
export const kind: ReadonlySignal<WorldFacts | undefined> = computed(() =>
  kinds.value.find(({ name }) => name === info.value?.world),
);

/** How often the page has changed the status ahead of the sim's answer. */
export let guesses = 0;

/** Shows a change of pace at once, so that a second key press before the next frame builds on the first. */
export function guess(pace: Partial<Pick<Status, 'running' | 'speed'>>): void {
  guesses++;
  if (status.value) status.value = { ...status.value, ...pace };
}

/** Goes up when the sim has something new to draw. */
export const changes: Signal<number> = signal(0);
export const busy: Signal<string | null> = signal(null);
export const dialog: Signal<DialogName | null> = signal(null);

/** It is kept from one start to the next. With `known`, anything else that is found there is passed over. */
export function remembered<T extends string>(key: string, initial: T, known?: readonly T[]): Signal<T> {
  const stored = localStorage.getItem(key) as T | null;
  const value = signal(stored !== null && (known?.includes(stored) ?? true) ? stored : initial);
  value.subscribe((next) => localStorage.setItem(key, next));
  return value;
}

export const panel: Signal<PanelName> = remembered<PanelName>('panel', 'charts', PANEL_NAMES);
/** The number of the tour's step, or anything else once it is over. */
export const tourStep: Signal<string> = remembered<string>('tour', '0');
export const helpPage: Signal<string> = signal('shortcuts');
/** Which of the world's tools is in hand, or null for the pointer. */
export const tool: Signal<number | null> = signal(null);
export const toolCount: Signal<number> = signal(0);
export const colouringName: Signal<string> = remembered<string>('colouring', '');
export const colouring: ReadonlySignal<Colouring | undefined> = computed(
  () => kind.value?.colourings.find(({ name }) => name === colouringName.value) ?? kind.value?.colourings[0],
);

/** For a world that has styles. A name that it does not know means its first. */
export const styleName: Signal<string> = remembered<string>('style', '');
export const palette: Signal<Palette> = signal([]);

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
