// The page's state. The sim process is the source of truth, and these signals hold its latest report.

import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Command } from '../main/bridge.ts';
import {
  type Colouring,
  hasAll,
  type Palette,
  type Progress,
  type SimInfo,
  type Status,
  type WorldFacts,
} from '../sim/host/messages.ts';
import { remembered } from './remembered.ts';

const PANEL_NAMES = ['charts', 'inspector', 'settings', 'history', 'tree', 'diary'] as const;
export type PanelName = (typeof PANEL_NAMES)[number];
export type DialogName =
  | 'newWorld'
  | 'recentRuns'
  | 'choosePattern'
  | 'takeSnapshot'
  | 'addNote'
  | 'help'
  | 'exportPicture'
  | 'exportFilm'
  | 'exportTable'
  | 'lessons'
  | 'workbench'
  | 'experiment';

export const kinds: Signal<readonly WorldFacts[]> = signal([]);
export const info: Signal<SimInfo | null> = signal(null);
export const status: Signal<Status | null> = signal(null);
export const kind: ReadonlySignal<WorldFacts | undefined> = computed(() =>
  kinds.value.find(({ name }) => name === info.value?.world),
);

/** The commands that the open world has no use for. */
export const unavailable: Signal<readonly Command[]> = signal([]);
export const isAvailable = (command: Command): boolean => !unavailable.value.includes(command);

/** Goes up when the user is waiting to see what a command did. Its frame is then asked for at once. */
export const urgentChanges: Signal<number> = signal(0);

/** Changes of pace that the page shows ahead of the sim. A Play during a seek is answered only when the seek ends. */
export let unansweredGuesses = 0;

/** Shows a change of pace at once, so that a second key press before the next frame builds on the first. */
export function guess(pace: Partial<Pick<Status, 'running' | 'speed'>>, answer: Promise<unknown>): void {
  unansweredGuesses++;
  void answer.finally(() => unansweredGuesses--);
  urgentChanges.value++;
  if (status.value) status.value = { ...status.value, ...pace };
}

/** Goes up when the sim has something new to draw. */
export const changes: Signal<number> = signal(0);
export const busy: Signal<string | null> = signal(null);
/** The long Save or Open under way. */
export const fileJob: Signal<Progress | null> = signal(null);
export const dialog: Signal<DialogName | null> = signal(null);

export const panel: Signal<PanelName> = remembered<PanelName>('panel', 'charts', PANEL_NAMES);
/** The number of the tour's step, or anything else once it is over. */
export const tourStep: Signal<string> = remembered<string>('tour', '0');
export const helpPage: Signal<string> = signal('shortcuts');
/** Which of the world's tools is in hand, or null for the pointer. */
export const tool: Signal<number | null> = signal(null);
/** For each of the world's tools, the command that takes it up, where it has one. */
export const toolCommands: Signal<readonly (Command | undefined)[]> = signal([]);
export const colouringName: Signal<string> = remembered<string>('colouring', '');
/** Shown in place of the chosen one while a tool needs it. */
export const toolColouring: Signal<string | null> = signal(null);
export const colouring: ReadonlySignal<Colouring | undefined> = computed(() => {
  const shown = toolColouring.value ?? colouringName.value;
  const all = kind.value?.colourings;
  return (
    all?.find(({ name }) => name === shown) ??
    all?.find(({ firstFor }) => firstFor && hasAll(status.value?.params, firstFor)) ??
    all?.[0]
  );
});

export function chooseColouring(name: string): void {
  colouringName.value = name;
  toolColouring.value = null;
}

/** For a world that has styles. A name that it does not know means its first. */
export const styleName: Signal<string> = remembered<string>('style', '');
export const palette: Signal<Palette> = signal([]);
